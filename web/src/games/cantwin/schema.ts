// Made from src/games/cantwin/schema.json by `make types`. Do not edit.
import type { Card, View } from "../../link/protocol";

export type CantWinView = View & {
  game: "cant-win";
  options: {
    guns_fire: "before" | "after";
  };
  phase: "deal" | "discard" | "pick" | "aim" | "over";
  deck: DeckCard[];
  turn: number;
  turn_count: number;
  /** Without the pick. */
  hand: CardId[];
  pick: CardId | null;
  discard: CardId | null;
  /** A seat, or 0 to hold fire, while another gun still aims. */
  aim: number | null;
  /** This seat's cards that the stacks bar already. */
  barred: {
    card: number;
    by: number[];
  }[];
  /** For each turn, what each seat revealed. */
  turns: Revealed[][];
  seats: CantWinSeat[];
};
export type Rank = "highest" | "lowest";
/** @minItems 1 */
export type Term = [TermKind, ...number[]];
export type TermKind =
  | "list"
  | "range"
  | "multiple"
  | "above"
  | "below"
  | "at_least"
  | "at_most"
  | "ending"
  | "containing"
  | "even"
  | "odd"
  | "prime"
  | "square"
  | "single_digit"
  | "two_digit"
  | "higher"
  | "lower"
  | "highest"
  | "lowest";
/** A loot card's row in the deck, from 1, or a gun. */
export type CardId = number | "gun";

export interface DeckCard {
  number: number;
  name: string;
  rule: string;
  /** The words that the card shows in place of its rule. */
  text?: string;
  flavour?: string;
  /** A motif, none, or the name of a file. */
  art?: string;
  /** The cards that the rule names whatever is on the table. */
  bars: number[];
  ranks: Rank[];
  parsed: ParsedRule;
  /** The rule as a whole sentence, where `rule` is not one. */
  caption?: string;
}
/** Names a number that fits a group of `any` and none of `except`. All terms of a group must hold. */
export interface ParsedRule {
  any: Term[][];
  except: Term[][];
}
export interface Revealed {
  card: CardId;
  fate: "stacked" | "shot" | "knocked_out" | "fired" | "held" | "pending";
  /** The seats that shot it, or the cards that knocked it out. */
  by?: number[];
  target?: number;
}
export interface CantWinSeat {
  /** Bottom first. */
  stack: number[];
  cards: number;
  barred_by: number[];
  /** At the end. */
  result?: "won" | "beaten" | "barred" | "no_stack" | "gun";
  /** At the end. */
  discard?: CardId | null;
}
/** GET /api/games/ID/review, the answer to POST /api/review, and divvy review --json */
export interface GameReview {
  seat: number;
  decisions: ReviewedDecision[];
  /** The decision that lost most beyond the noise, from 0. */
  worst: number | null;
}
export interface ReviewedDecision {
  move_number: number;
  /** 0 for the discard. */
  turn: number;
  phase: "discard" | "pick" | "aim";
  played: string;
  loss: number;
  /** The best first. */
  moves: ReviewedMove[];
}
export interface ReviewedMove {
  move: string;
  /** Played, discarded or shot. */
  card: CardId | null;
  chance: number;
  noise: number;
  within_noise: boolean;
}
/** The body of POST /api/decks/check, balance, csv, pdf and report */
export interface DeckRequest {
  rows: {
    number?: number | string;
    name?: string;
    rule?: string;
    text?: string;
    flavour?: string;
    art?: string;
    copies?: number | string;
    other?: {
      [k: string]: string | undefined;
    };
  }[];
  players?: number;
  /** Places in `rows`, from 1. */
  pinned?: number[];
  games?: number;
  keep_kinds?: boolean;
  seed?: number;
  paper?: "a4" | "letter";
  language?: "en" | "es" | "de";
  flip?: "long" | "short";
  low_ink?: boolean;
  backs?: boolean;
}
/** The answer of /api/decks/shipped, patterns, check, read and paste */
export interface Reading {
  rows: {
    row: number;
    number: string;
    name: string;
    rule: string;
    text?: string;
    flavour?: string;
    art?: string;
    copies?: string;
    /** The row's other cells, by heading. */
    other?: {
      [k: string]: string | undefined;
    };
    /** The ids of its copies in the deck. */
    cards?: number[];
    bars: number[];
    ranks: Rank[];
  }[];
  figures?: Figures;
  problems: Problem[];
  parsed: (ParsedRule | null)[];
  /** Each rule as a whole sentence. */
  captions: string[];
  /** Null while there is an error. */
  deck: Card[] | null;
}
/** How a deck does in games of random moves. */
export interface Figures {
  players: number;
  most_players: number;
  games: number;
  nobody: number;
  /** For each card of the deck. */
  wins: number[];
}
export interface Problem {
  level: "error" | "warning";
  row: number | null;
  column: string | null;
  card: number | null;
  field: "number" | "name" | "rule" | "text" | "flavour" | "art" | "copies" | null;
  code: string;
  message: string;
  fix: string;
}
/** The result of the job that POST /api/decks/balance starts */
export interface Tuning {
  changes: {
    card: number;
    number: number;
    before: string;
    after: string;
  }[];
  seed: number;
  goal_met: boolean;
  tables: {
    players: number;
    before: TunedFigures;
    after: TunedFigures;
  }[];
}
export interface TunedFigures {
  /** 0 if the job was ended early. */
  games: number;
  nobody: number;
  ratio: number | null;
  cards: {
    wins: number;
  }[];
}
