import { useLayoutEffect, useState } from "preact/hooks";
import { useStore } from "../app/store";
import { useGentle } from "../i18n/gentle";
import { type Role, Session, type Snapshot } from "./session";

/** Stays in a room for as long as the component does. */
export function useSession(code: string, role: () => Role): [Session, Snapshot] {
  const [session] = useState(() => new Session(code, role()));
  const snapshot = useStore(session.snapshot);
  const { truth } = snapshot;
  useGentle((truth?.type === "state" ? truth.room : truth)?.gentle);

  useLayoutEffect(() => {
    const follow = () => session.followOtherTabs();
    addEventListener("storage", follow);
    return () => {
      removeEventListener("storage", follow);
      session.close();
    };
  }, []);

  return [session, snapshot];
}
