// The deck that is open in this tab, and its undo and redo. Every change is saved at once.
import { recall, recallInTab, remember, rememberInTab } from "../../../app/storage";
import { Store } from "../../../app/store";
import { type Field, nameOf, newId, saveDecks, type SavedDeck, savedDecks, type SavedRow, STORAGE_KEY } from "../decks";

/** `key` tells rows apart while they come and go. */
export type Row = SavedRow & { key: number };
export type Draft = SavedDeck<Row>;

/** More than a deck may have, so that a long sheet can be brought in and then cut. */
export const MOST_ROWS = 100;

const LAST_OPEN = "deck-open";
const MOST_UNDOS = 1000;
/** Typing in one field is one edit, up to a pause of this length. */
const PAUSE_MS = 2000;

let lastKey = 0;
export const newRow = (row: SavedRow): Row => ({ ...row, key: ++lastKey });

/** Undefined until a deck is opened. */
export const draft = new Store<Draft | undefined>(undefined);
export const decks = new Store<SavedDeck[]>([]);
/** The browser's storage is full or blocked. */
export const unsaved = new Store(false);

interface History {
  undo: Draft[];
  redo: Draft[];
  typing?: { place: string; at: number };
  /** As this tab last had it, with its rows' keys. */
  latest: Draft;
}

const histories = new Map<string, History>();

const asSaved = (deck: Draft): SavedDeck => ({ ...deck, rows: deck.rows.map((row) => ({ ...row, key: undefined })) });
const isSame = (one: SavedDeck, other: SavedDeck) => JSON.stringify(one) === JSON.stringify(other);

function show(deck: Draft): void {
  histories.set(deck.id, { undo: [], redo: [], ...histories.get(deck.id), latest: deck });
  draft.set(deck);
}

function keepOpen(id: string): void {
  remember(LAST_OPEN, id);
  rememberInTab(LAST_OPEN, id);
}

function store(all: SavedDeck[]): void {
  unsaved.set(!saveDecks(all));
  decks.set(all);
}

function save(deck: Draft): void {
  const all = savedDecks();
  const place = all.findIndex(({ id }) => id === deck.id);
  all[place < 0 ? all.length : place] = asSaved(deck);
  store(all);
  keepOpen(deck.id);
  show(deck);
}

/** If another tab has changed the deck, this tab's undo would take that work away, and is forgotten. */
function follow(saved: SavedDeck): void {
  const known = histories.get(saved.id)?.latest;
  if (known && isSame(asSaved(known), saved)) return show(known);
  histories.delete(saved.id);
  show({ ...saved, rows: saved.rows.map(newRow) });
}

/** That deck, or else the one that was open last. False when the browser has none. */
export function openDeck(id = recallInTab<string>(LAST_OPEN) ?? recall<string>(LAST_OPEN)): boolean {
  decks.set(savedDecks());
  const saved = decks.value.find((deck) => deck.id === id) ?? decks.value[decks.value.length - 1];
  if (!saved) return false;
  follow(saved);
  keepOpen(saved.id);
  return true;
}

/** One that anybody can have again is not `worthKeeping` until it is changed. */
export function startDeck(wanted: string, { rows, doubts }: Pick<Draft, "rows" | "doubts">, worthKeeping = false): void {
  const taken = savedDecks().map(nameOf);
  let name = wanted;
  for (let count = 2; taken.includes(name); count++) name = `${wanted} ${count}`;
  (worthKeeping ? save : show)({ id: newId(), name, rows, doubts });
}

export function deleteDeck(id: string): void {
  store(savedDecks().filter((deck) => deck.id !== id));
  histories.delete(id);
}

const history = () => draft.value && histories.get(draft.value.id);

/** One edit. Keystrokes that follow each other in one `place` join the edit that began there. */
export function change(parts: Partial<Draft>, place = "", isKeystroke = false): void {
  const past = history();
  if (!past) return;
  const { typing, latest } = past;
  if (!isKeystroke || typing?.place !== place || Date.now() > typing.at + PAUSE_MS) past.undo.push(latest);
  if (past.undo.length > MOST_UNDOS) past.undo.shift();
  past.redo = [];
  past.typing = { place, at: Date.now() };
  save({ ...latest, ...parts });
}

const isKeystroke = (before = "", after: string) => Math.abs(after.length - before.length) <= 1;

export const rename = (name: string) => change({ name }, "name", isKeystroke(draft.value?.name, name));

const rowsWith = (row: Row) => draft.value?.rows.map((other) => (other.key === row.key ? row : other));

export const changeRow = (row: Row) => change({ rows: rowsWith(row) });

/** Whoever retypes a cell has seen to the doubts about it. Those with no field are about the rule, which may be cut short. */
export function typeCell(key: number, field: Field, value: string): void {
  const row = draft.value?.rows.find((each) => each.key === key);
  if (!row) return;
  const doubts = row.doubts?.filter((doubt) => (doubt.field ?? "rule") !== field);
  change({ rows: rowsWith({ ...row, [field]: value, doubts }) }, `${key} ${field}`, isKeystroke(row[field], value));
}

export const canStep = (way: "undo" | "redo") => Boolean(history()?.[way].length);

export function step(way: "undo" | "redo"): void {
  const past = history();
  const deck = past?.[way].pop();
  if (!past || !deck) return;
  past[way === "undo" ? "redo" : "undo"].push(past.latest);
  past.typing = undefined;
  save(deck);
}

// A deck that another tab has deleted stays open here, and the next change saves it again.
addEventListener("storage", ({ key }) => {
  if (!key?.endsWith(`:${STORAGE_KEY}`)) return;
  decks.set(savedDecks());
  const saved = decks.value.find(({ id }) => id === draft.value?.id);
  if (saved) follow(saved);
});
