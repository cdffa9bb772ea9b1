// Reading a view of You Can't Win.
import type { CantWinView, CardId } from "./schema";

/** Undefined for a gun. */
export const lootOf = (view: CantWinView, card: CardId | undefined) =>
  typeof card === "number" ? view.deck[card - 1] : undefined;

export const topOf = (stack: number[] = []) => stack[stack.length - 1];

export const numberOf = (view: CantWinView, card: CardId | undefined) => lootOf(view, card)?.number ?? -1;
