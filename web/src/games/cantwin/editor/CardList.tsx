import { useRef } from "preact/hooks";
import motifs from "../../../../../art/motifs.json";
import { Button } from "../../../ui/Button";
import { announce } from "../../../ui/notices";
import type { Figures } from "../schema";
import { CardRow, MOTIF_LIST } from "./CardRow";
import { change, MOST_ROWS, newRow, type Row } from "./draft";
import { cardOf, type Checked } from "./reading";
import { text } from "./text";

interface Props {
  rows: Row[];
  checked?: Checked;
  figures?: Figures;
  focused?: Row;
  onFocus: (row: Row) => void;
  /** Several cells were pasted into one field. */
  onCells: (cells: string) => void;
}

export function CardList({ rows, checked, figures, focused, onFocus, onCells }: Props) {
  const t = text();
  const list = useRef<HTMLDivElement>(null);
  const card = (row?: Row) => (checked && row ? cardOf(checked, row) : 0);
  const named = checked?.reading.rows[card(focused) - 1]?.bars ?? [];

  /** Once the rows are redrawn. Past the last row comes the button that adds one. */
  const focusRow = (index: number, field: string) =>
    setTimeout(() => {
      const place = list.current?.querySelectorAll<HTMLElement>(".editor-row, .editor-add")[index];
      (place?.querySelector<HTMLElement>(`[name=${field}]`) ?? place?.querySelector("input") ?? place)?.focus();
    });

  const add = () => {
    const highest = Math.max(0, ...rows.map((row) => parseInt(row.number) || 0));
    change({ rows: [...rows, newRow({ number: String(highest + 1), name: "", rule: "" })] });
    focusRow(rows.length, "name");
  };

  const remove = (index: number) => {
    change({ rows: rows.filter((_, other) => other !== index) });
    announce(t.removed(index + 1));
    focusRow(index, "number");
  };

  const paste = (event: ClipboardEvent) => {
    const cells = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(cells.trim())) return;
    event.preventDefault();
    onCells(cells);
  };

  // As in a spreadsheet, Enter goes down the column.
  const stepDown = (event: KeyboardEvent) => {
    const field = event.target;
    if (event.key !== "Enter" || event.isComposing || !(field instanceof HTMLInputElement)) return;
    focusRow(rows.findIndex((row) => row.key === focused?.key) + 1, field.name);
  };

  return (
    <div ref={list} class="stack editor-list" onPaste={paste} onKeyDown={stepDown}>
      <ol class="plain" aria-label={t.cards}>
        {rows.map((row, index) => (
          <CardRow
            key={row.key}
            row={row}
            place={index + 1}
            reading={checked?.reading}
            card={card(row)}
            named={named.includes(card(row))}
            figures={figures}
            onFocus={() => onFocus(row)}
            onRemove={() => remove(index)}
          />
        ))}
      </ol>
      <datalist id={MOTIF_LIST}>
        {["none", ...motifs.map(({ drawing }) => drawing)].map((motif) => <option value={motif} />)}
      </datalist>
      <Button icon="plus" class="editor-add" disabled={rows.length >= MOST_ROWS} onClick={add}>{t.add}</Button>
    </div>
  );
}
