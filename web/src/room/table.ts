// How a game's screen plugs into the room's page and the TV's. The page draws the top bar, the timer, the
// connection's state, the host's tools and the chat. The game draws the rest, its result included.
import type { ComponentChildren } from "preact";
import type { View } from "../link/protocol";

export interface Player {
  name: string;
  /** A bot plays the seat, as its owner or as a stand-in. */
  bot: boolean;
  away: boolean;
}

/** How a screen that lags behind the table keeps up with it. */
export interface Pacing {
  /** The screen comes to this game late, and shows what it missed. */
  fromStart: boolean;
  /** The table has moved on, and the screen is kept on this game only until its result has been seen. */
  hurried: boolean;
  /** The table waits until all have seen what happened last. The screen shows that, and stays on it. */
  held?: boolean;
  /** To be called when the result appears. */
  onResult: () => void;
}

export interface TableProps<GameView extends View = View> {
  view: GameView;
  /** Seat 1 is at index 0. */
  players: Player[];
  /** The seats that the table waits for, those that are not yet ready included. */
  waiting: number[];
  /** A screen that everybody looks at: 1rem grows with it, and nothing can be pressed or scrolled. */
  tv: boolean;
  /** No move can be made now: the connection is lost, or the game is paused. */
  frozen: boolean;
  /** Plays "play 7". It is resent until answered. False if refused, and the player has then been told why. */
  move: (move: string) => Promise<boolean>;
  /** The selected move, or null for none: it is played if the turn timer runs out. Nobody else is told. */
  intend?: (move: string | null) => void;
  /** Done talking about jobs. */
  ready: () => unknown;
  /** Asks for a hint, where one may be had. Gives the server's answer, or undefined if refused. */
  hint?: () => Promise<unknown>;
  /** The last thing that each seat said in the past few seconds, in the player's language. */
  speech: Partial<Record<number, string>>;
  /** The id under which the game is kept, once it is over. */
  gameId?: string;
  /** A first game, which the screen explains as it goes. */
  guided: boolean;
  /** The rematch and the running score, for the result screen to place. */
  afterGame: ComponentChildren;
  pacing?: Pacing;
}
