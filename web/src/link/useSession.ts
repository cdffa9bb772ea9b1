import { useLayoutEffect, useState } from "preact/hooks";
import { useStore } from "../app/store";
import { roomIsGentle } from "../i18n/catalogue";
import { type Role, Session, type Snapshot } from "./session";

/** Stays in a room for as long as the component does. */
export function useSession(code: string, role: () => Role): [Session, Snapshot] {
  const [session] = useState(() => new Session(code, role()));
  const snapshot = useStore(session.snapshot);
  const { truth } = snapshot;
  const gentle = (truth?.type === "state" ? truth.room : truth)?.gentle ?? false;

  useLayoutEffect(() => roomIsGentle.set(gentle), [gentle]);

  useLayoutEffect(() => {
    const follow = () => session.followOtherTabs();
    addEventListener("storage", follow);
    return () => {
      removeEventListener("storage", follow);
      session.close();
      roomIsGentle.set(false);
    };
  }, []);

  return [session, snapshot];
}
