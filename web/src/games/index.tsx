// The game screens, for a phone, a desktop and a TV. They hold no rules: all comes from the view.
import type { Player } from "../room/table";
import { CantWin } from "./cantwin/CantWin";
import type { CantWinView } from "./cantwin/view";
import { namesOf, type Reason, reasonSentence, type ScreenProps } from "./common/screen";
import { Robbery } from "./robbery/Robbery";
import { text } from "./robbery/text";
import type { RobberyView } from "./robbery/view";

export function GameScreen(props: ScreenProps) {
  const { view } = props;
  return view.game === "cant-win" ? (
    <CantWin {...props} view={view as CantWinView} />
  ) : (
    <Robbery {...props} view={view as RobberyView} />
  );
}

/** A bot's table talk, in the player's language. Neighbours put the same thing in different words. */
export function talkSentence(line: Reason, seat: number, players: Pick<Player, "name">[]): string {
  const others = text().rephrasings[line.reason ?? ""] ?? [];
  return others[seat % (others.length + 1)] ?? reasonSentence(text().reasons, line, namesOf(players));
}
