// What a game's folder gives the rest of the client. It holds no rules: all comes from the view, and which options,
// presets and bots there are is for the server to say.
import type { ComponentChildren, ComponentType } from "preact";
import type { PageProps } from "../app/routes";
import type { Language } from "../app/settings";
import type { Edition } from "../i18n/catalogue";
import type { Card, ClassResult, ClassTable, Options, Treatment, View } from "../link/protocol";
import type { DrawingName } from "../ui/Art";
import type { IconName } from "../ui/Icon";
import type { NameOf, ScreenProps } from "./common/screen";
import type { Reason } from "./words";

/** A point is what the rulebook says, or our ruling where it is silent. */
export interface Section {
  title: string;
  /** It compares the game's versions, which a class is there to find out about. */
  spoils?: boolean;
  points: (string | { ruling: string })[];
}

export interface Rulebook {
  sections: Section[];
  credits: string;
}

export interface OptionWords {
  label: string;
  hint?: string;
  choices?: Record<string, string>;
  /** What each choice does. Such choices stand side by side, and not in a menu. */
  why?: Record<string, string>;
}

/** All that is said of a game away from its own screen. The records go by the server's keys, in the order to show. */
export interface About {
  title: string;
  size: string;
  pitch: string;
  /** All that a newcomer needs for a first turn. */
  steps: string[];
  byline: string;
  contentNote?: string;
  options: Record<string, OptionWords>;
  /** With its options, beyond those that any game's can have. */
  problems?: Record<string, (least: string, most: string) => string>;
  /** Beyond the levels that all games have. */
  bots?: Record<string, { name: string; about: string }>;
  /** Quick phrases for those who are in the game. */
  phrases?: Record<string, string>;
  refusals?: Record<string, string>;
  /** The title and the line on the home page of the module's `page`. */
  page?: string[];
}

export interface Measure<Result = ClassResult> {
  label: string;
  /** Null where a game has none: time to a deal, when there was no deal. */
  of(result: Result): number | null;
  write: (value: number) => string;
}

export interface PlotWords {
  title: string;
  about: string;
  /** What a mean is the mean of: "12 players". */
  counts: (count: number) => string;
  groups?: Record<string, string>;
}

/** What a class needs of its game, in the player's language. */
export interface Teaching<Progress = ClassTable, Result = ClassResult> {
  title: string;
  why: string;
  /** Lessons that need no planning. A new class starts from the first. */
  ready: { title: string; question: string; treatments: Treatment[] }[];
  progress(table: Progress): string;
  outcome(result: Result): string;
  /** By the server's keys. */
  plots: Partial<Record<string, PlotWords>>;
  /** The columns of the list of games. */
  measures: Measure<Result>[];
  measuresWhy: string;
  /** The last column of the results. Where a game has nothing for it, its outcome stands there. */
  detail: { label: string; of(result: Result): string | undefined };
  questions: string[];
  afterword: string;
}

/** A deck that a room's set-up offers. */
export interface DeckOffer {
  id: string;
  name: string;
  /** As a room takes them: null for the usual deck, or a built-in deck's name. Throws a Refusal. */
  cards: () => Promise<Card[]> | string | null;
}

export interface GameScreens<GameView extends View = View> {
  /** For a phone, a desktop and a TV. */
  Screen(props: ScreenProps<GameView>): ComponentChildren;
  /** How a finished game ended, for a player who did not get to see it. */
  recap?(view: GameView, nameOf: NameOf): string;
  /** The player's own move, as the button for it says it. */
  moveInWords?(view: GameView, move: string, nameOf: NameOf): string;
}

export interface GameModule<GameView extends View = View> {
  /** The game's name on the server. */
  id: string;
  about: () => About;
  /** In every language. They are fetched when they are first read. */
  rules: () => Promise<Record<Language, Edition<Rulebook>>>;
  /** Five, to be fanned out as its picture. */
  pieces: () => [drawing: DrawingName, number?: number][];
  /** The address of the original rules. */
  source?: string;
  /** Whom "Play against bots" seats. */
  usualBots: string[];
  /** What this client chooses unless told otherwise, where the server's default is there for older programs. */
  usualOptions?: Options;
  /** The options that every table of a class is told, so that no table's rules look like the exception. */
  tableRules?: string[];
  /** For an option with an amount for each seat, the option that gives all seats the same. */
  sameForAll?: Record<string, string>;
  /** For a game that uses a deck, the usual one first. */
  decks?: () => DeckOffer[];
  /** A page of its own, linked from the home page. */
  page?: { path: string; icon: IconName; Page: ComponentType<PageProps> };

  /** They are fetched when a room or a replay first has this game. */
  screens: () => Promise<GameScreens<GameView>>;
  /** The player has been put out, and chats in the gallery. */
  isOut?(view: GameView): boolean;
  /** A bot's table talk. */
  talk?(line: Reason, nameOf: NameOf): string | undefined;
}
