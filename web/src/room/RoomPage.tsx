import "./room.css";
import { useLayoutEffect } from "preact/hooks";
import type { PageProps } from "../app/routes";
import { Teacher } from "../class/Teacher";
import { takeTokenFromAddress } from "../link/tokens";
import { useSession } from "../link/useSession";
import { Connecting, Ended } from "./connection";
import { Join } from "./Join";
import { Seated } from "./Seated";

/** r/CODE, for a player, a student or the teacher. */
export function RoomPage({ params: [code = ""] }: PageProps) {
  const [session, snapshot] = useSession(code.toUpperCase(), () => ({
    kind: "player",
    linkToken: takeTokenFromAddress(),
  }));
  const { truth, ended } = snapshot;

  // A link to a seat, opened in a tab that shows its room already, changes only the hash.
  useLayoutEffect(() => {
    const reload = () => location.reload();
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, []);

  if (ended) return <Ended reason={ended} />;
  if (!truth) return <Connecting snapshot={snapshot} />;
  if (truth.type === "class" && truth.teacher) return <Teacher session={session} snapshot={snapshot} lesson={truth} />;
  if (truth.type === "class" || !truth.you) return <Join session={session} snapshot={snapshot} truth={truth} />;
  return <Seated session={session} snapshot={snapshot} state={truth} />;
}
