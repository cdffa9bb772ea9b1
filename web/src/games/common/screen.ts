import { list } from "../../i18n/format";
import type { View } from "../../link/protocol";
import type { Player, TableProps } from "../../room/table";
import { text } from "../text";
import type { Source } from "./steps";

export interface ScreenProps<GameView extends View = View> extends TableProps<GameView>, Source {
  /** A finished game that is being stepped through: nothing can be played, and nothing needs covering. */
  replay?: boolean;
  /** The moves, and `ready`, that are still on their way over a slow link. */
  sending: string[];
}

export type NameOf = (seat: number) => string;

const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** Names for use in sentences. One that is written from the right is fenced off, or it would reorder its neighbours. */
export const namesOf =
  (players: Pick<Player, "name">[]): NameOf =>
  (seat) => {
    const name = players[seat - 1]?.name ?? "";
    return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
  };

export const waitsOnlyForMe = ({ view, waiting, replay }: ScreenProps) =>
  !replay && waiting.length === 1 && waiting[0] === view.seat;

export const waitingSentence = (props: ScreenProps) =>
  waitsOnlyForMe(props) ? text().waitingForYou : text().waitingFor(list(props.waiting.map(namesOf(props.players))));

export const winnersSentence = (names: string[]) => (names.length > 0 ? text().wins(names) : text().nobodyWins);

export const seatsOf = ({ players }: View) => Array.from({ length: players }, (_, index) => index + 1);
