// Opening a room, and walking into it.
import { useEffect, useState } from "preact/hooks";
import { api, type Refusal } from "../app/api";
import { navigate } from "../app/router";
import { recall } from "../app/storage";
import { command } from "../link/command";
import type { Options, RoomCode } from "../link/protocol";
import type { Session } from "../link/session";
import { explain } from "../refusals";
import { usualOptions } from "../setup/described";
import { toast } from "../ui/notices";
import { text } from "./text";

/** For a player who plays alone, and is not asked for a name: the bots to seat before the game starts. */
const soloPlans = new Map<string, string[]>();

/** Gives the server's answer, or undefined after telling the player why not. */
export const openRoom = (setup: { game: string; options?: Options; [key: string]: unknown }) =>
  api<RoomCode>("api/rooms", { ...setup, options: { ...usualOptions(setup.game), ...setup.options } }).catch(
    (refusal: Refusal) => {
      toast(explain(refusal), "refusal");
    },
  );

/** Joins under the player's last name or an alias, seats the `bots` if there are any, and starts. */
export function enterRoom(code: string, bots: string[] = [], { replace = false } = {}): void {
  soloPlans.set(code, bots);
  navigate(`r/${code}`, { replace });
}

async function playAlone(session: Session, bots: string[]) {
  const { refused } = await session.join(recall<string>("name") ?? text().alias);
  if (refused || bots.length === 0) return;
  await Promise.all(bots.map((level) => command(session, { type: "add_bot", level })));
  await command(session, { type: "start" });
}

/** Does what `enterRoom` promised, once the session is `connected`. True until that is done, or has failed. */
export function useEntering(session: Session, connected: boolean): boolean {
  const [bots, setBots] = useState(() => soloPlans.get(session.code));
  useEffect(() => {
    soloPlans.delete(session.code);
    if (bots && connected) void playAlone(session, bots).then(() => setBots(undefined));
  }, [connected]);
  return bots !== undefined;
}
