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

/** A bot's table talk, in the player's language. */
export const talkSentence = (line: Reason, players: Pick<Player, "name">[]) =>
  reasonSentence(text().reasons, line, namesOf(players));
