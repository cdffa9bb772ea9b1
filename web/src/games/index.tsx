// The game screens, for a phone, a desktop and a TV. They hold no rules: all comes from the view.
import type { Player, View } from "../room/table";
import { CantWin } from "./cantwin/CantWin";
import { cantWinMove, recap as cantWinRecap } from "./cantwin/story";
import type { CantWinView } from "./cantwin/view";
import { namesOf, type Reason, reasonSentence, type ScreenProps } from "./common/screen";
import { useSending } from "./common/sending";
import { recap as robberyRecap } from "./robbery/news";
import { Robbery } from "./robbery/Robbery";
import { text } from "./robbery/text";
import type { RobberyView } from "./robbery/view";

export function GameScreen(table: Omit<ScreenProps, "sending">) {
  const props = { ...table, ...useSending(table) };
  const { view } = props;
  return view.game === "cant-win" ? (
    <CantWin {...props} view={view as CantWinView} />
  ) : (
    <Robbery {...props} view={view as RobberyView} />
  );
}

/** How a finished game ended, for a player who did not get to see it. */
export const recapOf = (view: View, players: Player[]) =>
  view.game === "cant-win"
    ? cantWinRecap(view as CantWinView, namesOf(players))
    : robberyRecap(view as RobberyView, namesOf(players));

/** A player's own move, as the button for it says it. */
export const moveInWords = (view: View, move: string, players: Player[]) =>
  view.game === "cant-win" ? cantWinMove(view as CantWinView, move, namesOf(players)) : undefined;

/** A bot's table talk, in the player's language. Neighbours put the same thing in different words. */
export function talkSentence(line: Reason, seat: number, players: Pick<Player, "name">[]): string {
  const others = text().rephrasings[line.reason ?? ""] ?? [];
  return others[seat % (others.length + 1)] ?? reasonSentence(text().reasons, line, namesOf(players));
}
