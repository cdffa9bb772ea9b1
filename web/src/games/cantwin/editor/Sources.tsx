// The ways to bring a whole deck into the editor. Only a paste touches the deck that is open.
import { useRef, useState } from "preact/hooks";
import type { Refusal } from "../../../app/api";
import { explain } from "../../../refusals";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { toast } from "../../../ui/notices";
import { deckNames, isFilled } from "../decks";
import type { Problem } from "../schema";
import { change, type Draft, draft, MOST_ROWS, startDeck } from "./draft";
import { ProblemNote } from "./ProblemNote";
import { bring, type Brought } from "./reading";
import { startBlank, startBuiltIn } from "./Shelf";
import { text } from "./text";

const MOST_FILE_BYTES = 2 << 20;

interface Props {
  deck: Draft;
  /** The text in the paste dialog, which is open while there is one. */
  pasted?: string;
  onPasted: (cells?: string) => void;
}

export function Sources({ deck, pasted, onPasted }: Props) {
  const t = text();
  const picker = useRef<HTMLInputElement>(null);
  const [faults, setFaults] = useState<Problem[]>([]);

  /** Undefined, after saying why, unless some card could be read. */
  const read = async (route: string, body?: Blob | string): Promise<Brought | undefined> => {
    const brought = await bring(route, body).catch((refusal: Refusal) => void toast(explain(refusal), "refusal"));
    setFaults(brought?.rows.length === 0 ? brought.doubts : []);
    return brought?.rows.length ? brought : undefined;
  };

  const upload = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file && file.size > MOST_FILE_BYTES) toast(t.tooLarge, "refusal");
    const brought = file && file.size <= MOST_FILE_BYTES && (await read("read", file));
    input.value = "";
    if (!brought) return;
    startDeck(file.name.replace(/\.\w+$/, "") || deckNames().mine, brought, true);
    toast(t.brought(brought.rows.length));
  };

  const paste = async (adding: boolean) => {
    const brought = await read("paste", pasted);
    const now = draft.value;
    if (!brought || now?.id !== deck.id) return;
    const rows = [...(adding ? now.rows.filter(isFilled) : []), ...brought.rows];
    if (rows.length > MOST_ROWS) return toast(t.tooMany(MOST_ROWS), "refusal");
    change({ rows, doubts: [...((adding && now.doubts) || []), ...brought.doubts] });
    toast(t.brought(brought.rows.length));
    onPasted();
  };

  const closePaste = () => {
    setFaults([]);
    onPasted();
  };

  const report = faults.length > 0 && (
    <div class="panel stack" role="alert">
      {faults.map((problem) => <ProblemNote problem={problem} inFile />)}
      <Button onClick={() => setFaults([])}>{t.dismiss}</Button>
    </div>
  );

  return (
    <>
      <div class="row editor-sources">
        <Button icon="share" onClick={() => picker.current?.click()}>{t.upload}</Button>
        <Button onClick={() => onPasted("")}>{t.paste}</Button>
        <Button onClick={startBlank}>{t.blank}</Button>
        <Button onClick={() => startBuiltIn("shipped")}>{deckNames().shipped}</Button>
        <Button onClick={() => startBuiltIn("patterns")}>{deckNames().patterns}</Button>
        <input ref={picker} type="file" hidden onChange={(event) => upload(event.currentTarget)} />
      </div>
      {pasted === undefined ? report : (
        <Dialog title={t.pasteTitle} onClose={closePaste}>
          <label class="field">
            {t.pasteHint}
            <textarea rows={8} autofocus wrap="off" placeholder="8: 11, 13 and 19 can't win" value={pasted} onInput={(event) => onPasted(event.currentTarget.value)} />
          </label>
          {report}
          <div class="row spread">
            <Button disabled={!pasted} onClick={() => paste(true)}>{t.pasteAdd}</Button>
            <Button kind="primary" disabled={!pasted} onClick={() => paste(false)}>{t.pasteReplace}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
