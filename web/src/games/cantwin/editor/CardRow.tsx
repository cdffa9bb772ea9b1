import { useId } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import type { Reading } from "../schema";
import { type Field, FIELDS, type Row } from "./draft";
import { ProblemNote } from "./ProblemNote";
import { text } from "./text";

interface Props {
  row: Row;
  /** In the list, from 1. */
  place: number;
  reading?: Reading;
  /** In the reading, from 1; or 0. */
  card: number;
  /** The rule of the row that has the focus names this one. */
  named: boolean;
  onEdit: (field: Field, value: string) => void;
  onFocus: () => void;
  onRemove: () => void;
}

function Named({ reading, card }: { reading: Reading; card: number }) {
  const t = text();
  const own = reading.rows[card - 1];
  const barred = own?.bars.map((other) => reading.rows[other - 1]) ?? [];
  if (!own || barred.length + own.ranks.length === 0) return null;
  return (
    <p class="editor-named">
      <span class="muted">{t.names}</span>
      {barred.map((other) => <> <span class="badge" title={other?.name}>{other?.number}</span></>)}
      {own.ranks.map((rank) => <> <span class="badge">{t[rank]}</span></>)}
    </p>
  );
}

export function CardRow({ row, place, reading, card, named, onEdit, onFocus, onRemove }: Props) {
  const t = text();
  const notes = useId();
  const problems = reading?.problems.filter((problem) => problem.card === card) ?? [];
  const isWrong = (field: Field) => problems.some((problem) => problem.field === field && problem.level === "error");
  return (
    <li class={classes("editor-row", named && "editor-is-named")} onFocusIn={onFocus}>
      {FIELDS.map((field) => (
        <input
          key={field}
          name={field}
          value={row[field]}
          placeholder={t[field]}
          inputMode={field === "number" ? "numeric" : undefined}
          autocomplete="off"
          aria-label={t.ofCard(t[field], place)}
          aria-invalid={isWrong(field) || undefined}
          aria-describedby={field === "rule" || isWrong(field) ? notes : undefined}
          onInput={(event) => onEdit(field, event.currentTarget.value)}
        />
      ))}
      <Button kind="quiet" icon="close" label={t.remove(place)} onClick={onRemove} />
      <div id={notes} class="editor-notes">
        {reading && <Named reading={reading} card={card} />}
        {problems.map((problem) => <ProblemNote problem={problem} />)}
      </div>
    </li>
  );
}
