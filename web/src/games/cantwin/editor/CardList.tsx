import { useRef } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { announce } from "../../../ui/notices";
import { CardRow } from "./CardRow";
import { MOST_ROWS, newRow, type Row, setRows, setRowsWithUndo } from "./draft";
import { cardOf, type Checked } from "./reading";
import { text } from "./text";

interface Props {
  rows: Row[];
  checked?: Checked;
  focused?: Row;
  onFocus: (row: Row) => void;
  /** Several cells were pasted into one field. */
  onCells: (cells: string) => void;
}

export function CardList({ rows, checked, focused, onFocus, onCells }: Props) {
  const t = text();
  const list = useRef<HTMLDivElement>(null);
  const card = (row?: Row) => (checked && row ? cardOf(checked, row) : 0);
  const named = checked?.reading.rows[card(focused) - 1]?.bars ?? [];

  /** Once the rows are redrawn. Past the last row comes the button that adds one. */
  const focusRow = (index: number, field: string) =>
    setTimeout(() => {
      const fields = list.current?.querySelectorAll<HTMLElement>(`[name=${field}], .editor-add`);
      fields?.[index]?.focus();
    });

  const add = () => {
    const highest = Math.max(0, ...rows.map((row) => parseInt(row.number) || 0));
    setRows([...rows, newRow({ number: String(highest + 1), name: "", rule: "" })]);
    focusRow(rows.length, "name");
  };

  const remove = (index: number) => {
    setRowsWithUndo(rows.filter((_, other) => other !== index));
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
            onEdit={(field, value) => setRows(rows.map((other) => (other === row ? { ...row, [field]: value } : other)))}
            onFocus={() => onFocus(row)}
            onRemove={() => remove(index)}
          />
        ))}
      </ol>
      <Button icon="plus" class="editor-add" disabled={rows.length >= MOST_ROWS} onClick={add}>{t.add}</Button>
    </div>
  );
}
