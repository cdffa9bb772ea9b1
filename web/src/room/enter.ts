// Opening a room, and walking into it.
import { api, type Refusal } from "../app/api";
import { navigate } from "../app/router";
import { explain } from "../refusals";
import { toast } from "../ui/notices";

/** For a player who plays alone, and is not asked for a name: the bots to seat before the game starts. */
export const soloPlans = new Map<string, string[]>();

/** Gives the server's answer, or undefined after telling the player why not. */
export const openRoom = (setup: object) =>
  api<{ code: string; token?: string }>("api/rooms", setup).catch((refusal: Refusal) => {
    toast(explain(refusal), "refusal");
  });

/** Joins under the player's last name or an alias, seats the `bots` if there are any, and starts. */
export function enterRoom(code: string, bots: string[] = [], { replace = false } = {}): void {
  soloPlans.set(code, bots);
  navigate(`r/${code}`, { replace });
}
