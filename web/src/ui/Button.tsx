import type { JSX } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

interface Props extends Omit<JSX.ButtonHTMLAttributes<HTMLButtonElement>, "class" | "disabled" | "icon"> {
  kind?: "primary" | "danger" | "quiet";
  icon?: IconName;
  /** Names a button that shows only its icon. */
  label?: string;
  class?: string;
  /** The button stays focusable, so that focus stays put when a move disables it. */
  disabled?: boolean;
}

export function Button({ kind, icon, label, disabled, onClick, children, class: more, ...attributes }: Props) {
  return (
    <button
      type="button"
      class={classes("button", kind, label && !children && "round", more)}
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...attributes}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
