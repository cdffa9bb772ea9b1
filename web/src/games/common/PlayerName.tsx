import type { Player } from "../../room/table";
import { Avatar } from "../../ui/Avatar";
import { classes } from "../../ui/classes";
import { text } from "../text";
import { ShortName } from "./ShortName";

export function PlayerName({ seat, player, own }: { seat: number; player: Player | undefined; own: boolean }) {
  if (!player) return null;
  return (
    <span class={classes("player", own && "player-own")}>
      <Avatar seat={seat} name={player.name} bot={player.bot} />
      <ShortName name={player.name} />
      {own && <span class="sr-only">({text().you})</span>}
      {player.away && <span class="player-away">{text().away}</span>}
    </span>
  );
}
