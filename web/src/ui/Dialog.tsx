import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../app/text";
import { Button } from "./Button";
import { classes } from "./classes";
import { Notices } from "./notices";
import { TapShield } from "./TapShield";

interface Props {
  title: string;
  onClose: () => void;
  class?: string;
  children: ComponentChildren;
}

/** Open for as long as it is rendered: a sheet on a phone, a box elsewhere. Focus returns to where it was. */
export function Dialog({ title, onClose, class: more, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  // A drag between the dialog and its backdrop, as when text is selected, also ends in a click on the backdrop.
  const wholeTapOutside = useRef(false);
  const isOutside = ({ target }: Event) => target === element.current;

  return (
    <dialog
      ref={element}
      class={classes("dialog", more)}
      aria-labelledby={titleId}
      // The event also comes after the dialog is gone, when it must not close the next one.
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onPointerDown={(event) => (wholeTapOutside.current = isOutside(event))}
      onPointerUp={(event) => (wholeTapOutside.current &&= isOutside(event))}
      onClick={(event) => isOutside(event) && wholeTapOutside.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button kind="quiet" icon="close" label={text().close} onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
      <Notices />
      <TapShield />
    </dialog>
  );
}

interface ConfirmProps extends Omit<Props, "children"> {
  /** The button's words: a verb, not "OK". */
  action: string;
  onConfirm: () => void;
  children?: ComponentChildren;
}

export function Confirm({ action, onConfirm, children, ...dialog }: ConfirmProps) {
  const confirm = () => {
    dialog.onClose();
    onConfirm();
  };
  return (
    <Dialog {...dialog}>
      {children}
      <div class="row spread">
        <Button onClick={dialog.onClose}>{text().cancel}</Button>
        <Button kind="danger" onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
