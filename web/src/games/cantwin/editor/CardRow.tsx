import { useId, useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { CORE_FIELDS, type Field, isError, MORE_FIELDS } from "../decks";
import type { Figures, Reading } from "../schema";
import { changeRow, type Row, typeCell } from "./draft";
import { CardWins } from "./Figures";
import { Doubts, ProblemNote } from "./ProblemNote";
import { text } from "./text";

/** The id of the list of pictures that the field `art` suggests. */
export const MOTIF_LIST = "editor-motifs";

interface Props {
  row: Row;
  /** In the list, from 1. */
  place: number;
  reading?: Reading;
  /** In the reading, from 1; or 0. */
  card: number;
  /** Only while they are about the deck as it stands. */
  figures?: Figures;
  /** The rule of the row that has the focus names this one. */
  named: boolean;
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

export function CardRow({ row, place, reading, card, figures, named, onFocus, onRemove }: Props) {
  const t = text();
  const notes = useId();
  const [wantsMore, setWantsMore] = useState<boolean>();
  const { doubts = [], pinned = false } = row;
  const problems = reading?.problems.filter((problem) => problem.card === card) ?? [];
  const isWrong = (field: Field) => [...problems, ...doubts].some((problem) => isError(problem) && (problem.field ?? "rule") === field);
  const others = Object.entries(row.other ?? {}).filter(([, cell]) => cell);
  // A field that was emptied stays in sight, since its key stays.
  const showsMore = MORE_FIELDS.some(isWrong) || (wantsMore ?? (others.length > 0 || MORE_FIELDS.some((field) => row[field] !== undefined)));

  const input = (field: Field) => (
    <input
      key={field}
      name={field}
      value={row[field] ?? ""}
      placeholder={t.hints[field] ?? t[field]}
      inputMode={field === "number" || field === "copies" ? "numeric" : undefined}
      list={field === "art" ? MOTIF_LIST : undefined}
      autocomplete="off"
      aria-label={t.ofCard(t[field], place)}
      aria-invalid={isWrong(field) || undefined}
      aria-describedby={field === "rule" || isWrong(field) ? notes : undefined}
      onInput={(event) => typeCell(row.key, field, event.currentTarget.value)}
    />
  );

  return (
    <li class={classes("editor-row", named && "editor-is-named")} onFocusIn={onFocus}>
      {CORE_FIELDS.map(input)}
      <Button kind="quiet" icon="close" label={t.remove(place)} onClick={onRemove} />
      <div class="editor-foot">
        <div class="editor-facts">
          <div id={notes} class="editor-notes">
            {reading && <Named reading={reading} card={card} />}
            {problems.map((problem) => <ProblemNote problem={problem} />)}
            {doubts.length > 0 && <Doubts doubts={doubts} onSettle={() => changeRow({ ...row, doubts: [] })} />}
          </div>
          <CardWins figures={figures} cards={reading?.rows[card - 1]?.cards} />
        </div>
        <Button kind="quiet" icon="lock" label={t.pin(place)} aria-pressed={pinned} onClick={() => changeRow({ ...row, pinned: !pinned })} />
        <Button kind="quiet" icon={showsMore ? "up" : "down"} label={t.more(place)} aria-expanded={showsMore} onClick={() => setWantsMore(!showsMore)} />
      </div>
      {showsMore && (
        <div class="editor-more">
          {MORE_FIELDS.map((field) => <label key={field}><small class="muted">{t[field]}</small>{input(field)}</label>)}
          {others.length > 0 && <small class="muted">{t.others} {others.map((cell) => cell.join(": ")).join(" · ")}</small>}
        </div>
      )}
    </li>
  );
}
