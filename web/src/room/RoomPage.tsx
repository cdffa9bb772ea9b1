import "./room.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { later } from "../app/pages";
import type { PageProps } from "../app/routes";
import { takeTokenFromAddress } from "../link/seats";
import { useSession } from "../link/useSession";
import { WhichSeat } from "../seat/WhichSeat";
import { Connecting, Ended } from "./connection";
import { useEntering } from "./enter";
import { Join } from "./Join";
import { Seated } from "./Seated";

const Teacher = later(({ Teacher }) => Teacher);
const OneDevice = later(({ OneDevice }) => OneDevice);

function Visit({ code }: { code: string }) {
  const [session, snapshot] = useSession(code, () => ({ kind: "player", linkToken: takeTokenFromAddress() }));
  const { truth, ended, undecided } = snapshot;
  const entering = useEntering(session, truth !== undefined);
  if (ended) return <Ended reason={ended} />;
  if (!truth || entering) return <Connecting snapshot={snapshot} />;
  if (undecided) return <WhichSeat session={session} snapshot={snapshot} />;
  if (truth.type === "class" && truth.teacher) return <Teacher session={session} snapshot={snapshot} lesson={truth} />;
  if (truth.type === "state" && truth.room.device)
    return <OneDevice session={session} snapshot={snapshot} state={truth} device={truth.room.device} />;
  if (truth.type === "class" || !truth.you) return <Join session={session} snapshot={snapshot} truth={truth} />;
  return <Seated session={session} snapshot={snapshot} state={truth} />;
}

/** r/CODE, for a player, a student or the teacher. */
export function RoomPage({ params: [code = ""] }: PageProps) {
  const [visits, setVisits] = useState(0);

  // A link to a seat, opened in a tab that shows its room already, changes only the hash. Back then returns to the
  // seat that the tab played before.
  useLayoutEffect(() => {
    const { pathname } = location;
    const visitAgain = () => location.pathname === pathname && setVisits((count) => count + 1);
    addEventListener("popstate", visitAgain);
    return () => removeEventListener("popstate", visitAgain);
  }, []);

  return <Visit key={visits} code={code.toUpperCase()} />;
}
