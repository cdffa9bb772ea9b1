// The decks that this browser keeps, exactly as they were typed. Storage is read afresh each time, so that a tab never
// saves an older list over another tab's.
import { api, Refusal } from "../../app/api";
import { recall, remember } from "../../app/storage";
import { wholeCatalogue } from "../../i18n/catalogue";
import type { DeckOffer } from "../game";
import type { Problem, Reading } from "./schema";

export const deckNames = wholeCatalogue({
  en: { words: { mine: "My deck", shipped: "Divvy's deck", patterns: "Patterns" } },
  es: { words: { mine: "Mi mazo", shipped: "Mazo de Divvy", patterns: "Patrones" } },
  de: { words: { mine: "Mein Deck", shipped: "Divvys Deck", patterns: "Muster" } },
});

export const CORE_FIELDS = ["number", "name", "rule"] as const;
export const MORE_FIELDS = ["text", "flavour", "art", "copies"] as const;
export type Field = (typeof CORE_FIELDS | typeof MORE_FIELDS)[number];

/** `other` holds a spreadsheet's columns that mean nothing to us. */
export type Cells = Pick<Reading["rows"][number], Field | "other">;

/** What was found when a file or a paste was read, and can't be told from the cells alone. */
interface Doubted {
  doubts?: Problem[];
}

export type SavedRow = Cells & Doubted & { pinned?: boolean };

export interface SavedDeck<Row = SavedRow> extends Doubted {
  id: string;
  name: string;
  rows: Row[];
}

export const STORAGE_KEY = "decks";
/** Release 1.0 kept one list of rows. */
const DRAFT_KEY = "deck-draft";

export const newId = () => Math.random().toString(36).slice(2);

const isRow = (row?: Partial<Cells>) => CORE_FIELDS.every((field) => typeof row?.[field] === "string");

function recallList<Item>(key: string): Item[] {
  const list = recall<Item[]>(key);
  return Array.isArray(list) ? list : [];
}

export function savedDecks(): SavedDeck[] {
  const decks = recallList<SavedDeck | null>(STORAGE_KEY).filter((deck): deck is SavedDeck => Array.isArray(deck?.rows));
  const rows = recallList<Cells>(DRAFT_KEY).filter(isRow);
  if (rows.length > 0 && !decks.some(({ id }) => id === DRAFT_KEY)) {
    decks.push({ id: DRAFT_KEY, name: "", rows });
    if (saveDecks(decks)) remember(DRAFT_KEY, undefined);
  }
  return decks;
}

/** False if they will not outlast the page. */
export const saveDecks = (decks: SavedDeck[]) => remember(STORAGE_KEY, decks);

export const nameOf = (deck: SavedDeck) => deck.name.trim() || deckNames().mine;

export const cellsOf = ({ number, name, rule, text, flavour, art, copies, other }: Cells): Cells =>
  ({ number, name, rule, text, flavour, art, copies, other });

export const isFilled = (row: Cells) =>
  [...CORE_FIELDS, ...MORE_FIELDS].some((field) => row[field]?.trim()) || Object.values(row.other ?? {}).some(Boolean);

export const asRequest = (rows: Cells[]) => ({ rows: rows.filter(isFilled).map(cellsOf) });

export const doubtsOf = (deck: SavedDeck) => [deck, ...deck.rows].flatMap(({ doubts = [] }) => doubts);
export const isError = ({ level }: Problem) => level === "error";

/** As a room takes them. Throws a Refusal. */
export async function cardsOf(saved: SavedDeck) {
  const { deck } = await api<Reading>("api/decks/check", asRequest(saved.rows));
  if (!deck || doubtsOf(saved).some(isError)) throw new Refusal("deck_has_errors");
  return deck;
}

export const deckOffers = (): DeckOffer[] => [
  { id: "shipped", name: deckNames().shipped, cards: () => null },
  { id: "patterns", name: deckNames().patterns, cards: () => "patterns" },
  ...savedDecks().map((deck) => ({ id: deck.id, name: nameOf(deck), cards: () => cardsOf(deck) })),
];
