// The deck being edited, exactly as it was typed. This browser remembers it.
import { recall, remember } from "../../../app/storage";
import { Store } from "../../../app/store";

export const FIELDS = ["number", "name", "rule"] as const;
export type Field = (typeof FIELDS)[number];
export type Cells = Record<Field, string>;

/** `key` tells rows apart while they come and go. */
export type Row = Cells & { key: number };

/** More than a deck may have, so that a long sheet can be brought in and then cut. */
export const MOST_ROWS = 100;

const STORAGE_KEY = "deck-draft";
const MOST_UNDOS = 20;
let lastKey = 0;

export const cellsOf = ({ number, name, rule }: Cells): Cells => ({ number, name, rule });
export const newRow = (cells: Cells): Row => ({ ...cellsOf(cells), key: ++lastKey });
export const isFilled = (row: Cells) => FIELDS.some((field) => row[field].trim());

function recalled(): Row[] | undefined {
  const saved = recall<Partial<Cells>[]>(STORAGE_KEY);
  const isWhole = (cells?: Partial<Cells>): cells is Cells => FIELDS.every((field) => typeof cells?.[field] === "string");
  return Array.isArray(saved) ? saved.filter(isWhole).map(newRow) : undefined;
}

/** Undefined until there is a first draft. */
export const draft = new Store(recalled());

const earlier: Row[][] = [];
export const canUndo = () => earlier.length > 0;

export function setRows(rows: Row[]): void {
  remember(STORAGE_KEY, rows.map(cellsOf));
  draft.set(rows);
}

/** For a change that throws typing away. */
export function setRowsWithUndo(rows: Row[]): void {
  if (draft.value) earlier.push(draft.value);
  if (earlier.length > MOST_UNDOS) earlier.shift();
  setRows(rows);
}

export function undo(): void {
  const rows = earlier.pop();
  if (rows) setRows(rows);
}

// A second tab follows the first, and so never saves an older draft over a newer one.
addEventListener("storage", (event) => event.key?.endsWith(STORAGE_KEY) && draft.set(recalled() ?? draft.value));
