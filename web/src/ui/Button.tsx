import type { JSX } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";
import { useOneAtATime } from "./useOneAtATime";

interface Props extends Omit<JSX.ButtonHTMLAttributes<HTMLButtonElement>, "class" | "disabled" | "icon" | "onClick"> {
  kind?: "primary" | "danger" | "quiet";
  icon?: IconName;
  /** Names a button that shows only its icon. */
  label?: string;
  class?: string;
  /** The button stays focusable, so that focus stays put when a move disables it. */
  disabled?: boolean;
  /** If this returns a promise, the button is busy until that has settled. */
  onClick?: () => unknown;
}

export function Button({ kind, icon, label, disabled, onClick, children, class: more, ...attributes }: Props) {
  const [busy, run] = useOneAtATime();
  return (
    <button
      type="button"
      class={classes("button", kind, label && !children && "round", more)}
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      aria-busy={busy || undefined}
      onClick={(event) => (disabled ? event.preventDefault() : onClick && run(onClick))}
      {...attributes}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
