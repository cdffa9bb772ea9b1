import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { text as appText } from "../app/text";
import { useSettled } from "../games/common/useSettled";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { announce } from "../ui/notices";
import { Names } from "./buttons";
import type { SharedProps } from "./screens";
import { text } from "./text";

/**
 * Whether this page lets a seat's secrets be drawn, and a function that sets that. It does not wait for the room: the
 * cover falls as soon as the page is out of sight, on its way into the back-forward cache, or out of touch.
 */
export function useLifted(live: boolean) {
  const [lifted, setLifted] = useState(false);
  useLayoutEffect(() => setLifted(false), [live]);
  useLayoutEffect(() => {
    const cover = () => setLifted(false);
    document.addEventListener("visibilitychange", cover);
    addEventListener("pagehide", cover);
    return () => {
      document.removeEventListener("visibilitychange", cover);
      removeEventListener("pagehide", cover);
    };
  }, []);
  return [lifted && live, setLifted] as const;
}

interface CurtainProps {
  picture?: ComponentChildren;
  title: string;
  why: string;
  action: string;
  disabled?: boolean;
  onAction: () => unknown;
  children?: ComponentChildren;
}

/** Its button sleeps for a moment, so that the tap that brought it up can't also press it. */
export function Curtain({ picture, title, why, action, disabled, onAction, children }: CurtainProps) {
  const settled = useSettled(title);
  useEffect(() => announce(title), [title]);
  return (
    <section class="cover felt stack">
      {picture}
      <h2>{title}</h2>
      <p>{why}</p>
      <Button kind="primary" icon="eye" class="large" disabled={disabled || !settled} onClick={onAction}>
        {action}
      </Button>
      {children}
    </section>
  );
}

interface CoverProps extends SharedProps {
  name: string;
  /** Whoever has the device is saying who they are. */
  choosing: boolean;
  onChoosing: (on: boolean) => void;
  offline: boolean;
  onLift: () => unknown;
}

export function Cover({ device, players, people, pass, name, choosing, onChoosing, offline, onLift }: CoverProps) {
  const t = text();
  const others = people.filter((seat) => seat !== device.next);
  const close = () => onChoosing(false);
  return (
    <Curtain
      picture={<Avatar seat={device.next} name={name} />}
      title={t.passTo(name)}
      why={t.lookAway}
      action={t.iAm(name)}
      disabled={offline}
      onAction={onLift}
    >
      <div class="row spread">
        {others.length > 0 && <Button onClick={() => onChoosing(true)}>{t.notMe}</Button>}
        {!device.due.includes(device.next) && <Button onClick={() => pass(0)}>{appText().cancel}</Button>}
      </div>
      {choosing && others.length > 0 && (
        <Dialog title={t.whoHasIt} onClose={close}>
          <p class="hint">{t.whoHasItWhy(name)}</p>
          <Names players={players} seats={others} onPick={(seat) => pass(seat).then(close)} />
        </Dialog>
      )}
    </Curtain>
  );
}
