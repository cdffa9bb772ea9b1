// A view of You Can't Win: see docs/views.md.
import type { View } from "../../room/table";
import type { Loot } from "./cards/Card";

/** A loot card's id, or a gun. */
export type CardId = number | "gun";

export interface DeckCard extends Loot {
  bars: number[];
  ranks: ("highest" | "lowest")[];
}

export interface Revealed {
  card: CardId;
  fate: "stacked" | "shot" | "knocked_out" | "fired" | "held" | "pending";
  by?: number[];
  target?: number;
}

export interface Seat {
  stack: number[];
  cards: number;
  barred_by: number[];
  result?: "won" | "beaten" | "barred" | "no_stack" | "gun";
  discard?: CardId | null;
}

export interface CantWinView extends View {
  phase: "deal" | "discard" | "pick" | "aim" | "over";
  options: { guns_fire: string };
  deck: DeckCard[];
  turn: number;
  turn_count: number;
  hand: CardId[];
  pick: CardId | null;
  discard: CardId | null;
  barred: { card: number; by: number[] }[];
  turns: Revealed[][];
  seats: Seat[];
}

/** Undefined for a gun. */
export const lootOf = (view: CantWinView, card: CardId | undefined) =>
  typeof card === "number" ? view.deck[card - 1] : undefined;

export const topOf = (stack: number[] = []) => stack[stack.length - 1];

export const numberOf = (view: CantWinView, card: CardId | undefined) => lootOf(view, card)?.number ?? -1;
