// The ways to bring a whole deck into the editor.
import { useRef, useState } from "preact/hooks";
import { type Refusal, request } from "../../../app/api";
import { explain } from "../../../refusals";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { toast } from "../../../ui/notices";
import type { Problem, Reading } from "../schema";
import { canUndo, isFilled, MOST_ROWS, newRow, type Row, setRowsWithUndo, undo } from "./draft";
import { ProblemNote } from "./ProblemNote";
import { text } from "./text";

const LEAST_CARDS = 6;
const MOST_FILE_BYTES = 2 << 20;

const blankDeck = () => Array.from({ length: LEAST_CARDS }, (_, i) => newRow({ number: String(i + 1), name: "", rule: "" }));

/** Undefined after telling the designer why not. */
async function read(route: string, body?: Blob | string): Promise<Reading | undefined> {
  try {
    return (await (await request(`api/decks/${route}`, body === undefined ? {} : { method: "POST", body })).json()) as Reading;
  } catch (refusal) {
    toast(explain(refusal as Refusal), "refusal");
  }
}

/** For someone with no draft yet. */
export const firstRows = async () => (await read("shipped"))?.rows.map(newRow) ?? blankDeck();

interface Props {
  rows: Row[];
  /** The text in the paste dialog, which is open while there is one. */
  pasted?: string;
  onPasted: (cells?: string) => void;
}

export function Sources({ rows, pasted, onPasted }: Props) {
  const t = text();
  const picker = useRef<HTMLInputElement>(null);
  const [faults, setFaults] = useState<Problem[]>([]);

  /** The draft stays as it is unless some card could be read. */
  const bring = async (route: string, body?: Blob | string, kept: Row[] = []) => {
    const reading = await read(route, body);
    if (!reading) return false;
    const found = reading.rows.length;
    // Cells in the wrong place, or turned into dates, can be told only by their place in the file.
    const worthTelling = (problem: Problem) => !found || (route === "read" && problem.code !== "deck_size");
    setFaults(reading.problems.filter((problem) => problem.level === "error" && worthTelling(problem)));
    if (!found) return false;
    const all = [...kept, ...reading.rows.map(newRow)].slice(0, MOST_ROWS);
    setRowsWithUndo(all);
    toast(t.brought(all.length - kept.length));
    return true;
  };

  const upload = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file && file.size > MOST_FILE_BYTES) toast(t.tooLarge, "refusal");
    else if (file) await bring("read", file);
    input.value = "";
  };

  const paste = async (kept?: Row[]) => (await bring("paste", pasted, kept)) && onPasted();

  const report = faults.length > 0 && (
    <div class="panel stack" role="alert">
      {faults.map((problem) => (
        <ProblemNote problem={problem} place={problem.row ? t.cell(problem.row, problem.column) : undefined} />
      ))}
      <Button onClick={() => setFaults([])}>{t.dismiss}</Button>
    </div>
  );

  return (
    <>
      <div class="row editor-sources">
        <Button icon="share" onClick={() => picker.current?.click()}>{t.upload}</Button>
        <Button onClick={() => onPasted("")}>{t.paste}</Button>
        <Button onClick={() => setRowsWithUndo(blankDeck())}>{t.blank}</Button>
        <Button onClick={() => bring("shipped")}>{t.shipped}</Button>
        <Button icon="again" data-repeats disabled={!canUndo()} onClick={undo}>{t.undo}</Button>
        <input ref={picker} type="file" hidden onChange={(event) => upload(event.currentTarget)} />
      </div>
      {pasted === undefined ? report : (
        <Dialog title={t.pasteTitle} onClose={() => onPasted()}>
          <label class="field">
            {t.pasteHint}
            <textarea rows={8} autofocus wrap="off" value={pasted} onInput={(event) => onPasted(event.currentTarget.value)} />
          </label>
          {report}
          <div class="row spread">
            <Button disabled={!pasted} onClick={() => paste(rows.filter(isFilled))}>{t.pasteAdd}</Button>
            <Button kind="primary" disabled={!pasted} onClick={() => paste()}>{t.pasteReplace}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
