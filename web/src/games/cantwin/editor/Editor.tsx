// The deck editor's page.
import { useEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../../app/store";
import { explain } from "../../../refusals";
import { Button } from "../../../ui/Button";
import { Page } from "../../../ui/Page";
import { Card } from "../cards/Card";
import { doubtsOf, isError } from "../decks";
import type { Problem, Reading } from "../schema";
import { Balance } from "./Balance";
import { CardList } from "./CardList";
import { canStep, change, type Draft, draft, type Row, step, unsaved } from "./draft";
import "./editor.css";
import { AboutFigures, NobodyWins } from "./Figures";
import { Doubts, ProblemNote } from "./ProblemNote";
import { cardOf, type Checked, useChecked } from "./reading";
import { openSomeDeck, Shelf } from "./Shelf";
import { Sources } from "./Sources";
import { text } from "./text";
import { Uses } from "./Uses";

const USUAL_PLAYERS = 5;

const RULE_EXAMPLES = [
  "7, 14 and 17", "8 to 11", "above 10", "5 or less", "above 5 and below 10", "even", "odd", "primes", "squares", "teens",
  "two-digit", "multiples of 3", "factors of 12", "ending in 3 or 7", "containing a 1", "higher than this",
  "within 2 of this", "highest", "lowest", "odd numbers above 10", "even numbers except 2 and 4", "only odd numbers can win",
  "nothing",
];

function Preview({ checked, row }: { checked: Checked; row: Row }) {
  const index = cardOf(checked, row) - 1;
  const cells = checked.reading.rows[index];
  const parsed = checked.reading.parsed[index];
  const number = Number(cells?.number);
  const isWhole = cells && parsed && cells.number && Number.isInteger(number) && number >= 0;
  return <div class="editor-preview" aria-hidden="true">{isWhole && <Card loot={{ ...cells, number, parsed, caption: checked.reading.captions[index] }} />}</div>;
}

function Verdict({ reading, doubts }: { reading: Reading; doubts: Problem[] }) {
  const problems = [...reading.problems, ...doubts];
  const errors = problems.filter(isError).length;
  return (
    <>
      <p><b>{text().verdict(reading.deck?.length ?? reading.rows.length, errors, problems.length - errors)}</b></p>
      {reading.problems.map((problem) => !problem.card && <ProblemNote problem={problem} />)}
    </>
  );
}

/** The browser's own undo knows one field at a time. It is left to the fields of a dialog. */
function stepByKeys(event: KeyboardEvent) {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["y", "z"].includes(key) || document.querySelector("dialog")) return;
  event.preventDefault();
  step(key === "y" || event.shiftKey ? "redo" : "undo");
}

function Workbench({ deck }: { deck: Draft }) {
  const t = text();
  const { rows } = deck;
  const [players, setPlayers] = useState(USUAL_PLAYERS);
  const { checked, isFresh, trouble } = useChecked(rows, players);
  const [focused, setFocused] = useState<Row>();
  const [pasted, setPasted] = useState<string>();
  const isUnsaved = useStore(unsaved);
  const side = useRef<HTMLElement>(null);

  const doubts = doubtsOf(deck);
  const figures = isFresh ? checked?.reading.figures : undefined;
  const shown = rows.find((row) => row.key === focused?.key) ?? rows[0];
  const hasWrongField =
    checked?.reading.problems.some((problem) => isError(problem) && problem.card) || rows.some((row) => row.doubts?.some(isError));
  const ready = !doubts.some(isError) && (!checked || Boolean(checked.reading.deck));
  const toFirstError = () => document.querySelector<HTMLElement>(".editor-row [aria-invalid]")?.focus();

  return (
    <>
      <Shelf deck={deck} />
      {isUnsaved && <p class="error" role="alert">{t.unsaved}</p>}
      <Sources deck={deck} pasted={pasted} onPasted={setPasted} />
      {deck.doubts?.[0] && <div class="panel stack" role="alert"><Doubts doubts={deck.doubts} onSettle={() => change({ doubts: [] })} /></div>}
      <Button icon="down" class="editor-jump" onClick={() => side.current?.focus()}>{t.uses}</Button>
      <details>
        <summary>{t.help}</summary>
        <p>{t.helpText}</p>
        <p class="row editor-examples" lang="en">{RULE_EXAMPLES.map((rule) => <code class="badge">{rule}</code>)}</p>
      </details>
      <div class="editor-body">
        <div class="stack editor-main">
          <AboutFigures figures={figures} players={players} onPlayers={setPlayers} />
          <div class="editor-tools">
            <Button icon="again" label={t.undo} data-repeats disabled={!canStep("undo")} onClick={() => step("undo")}><span>{t.undo}</span></Button>
            <Button icon="again" class="editor-redo" label={t.redo} data-repeats disabled={!canStep("redo")} onClick={() => step("redo")}><span>{t.redo}</span></Button>
            <NobodyWins figures={figures} />
          </div>
          <CardList rows={rows} checked={checked} figures={figures} focused={focused} onFocus={setFocused} onCells={setPasted} />
        </div>
        <section ref={side} tabIndex={-1} class="panel stack editor-side" aria-label={t.uses}>
          {checked && shown && <Preview checked={checked} row={shown} />}
          <div class="stack" role="status">
            {trouble ? <p class="error">{explain(trouble)}</p> : checked && <Verdict reading={checked.reading} doubts={doubts} />}
          </div>
          {hasWrongField && <Button onClick={toFirstError}>{t.toError}</Button>}
          <Uses deck={deck} ready={ready}>
            <Balance deck={deck} players={players} ready={ready} />
          </Uses>
        </section>
      </div>
    </>
  );
}

export function Editor() {
  const t = text();
  const deck = useStore(draft);
  useEffect(() => {
    void openSomeDeck();
    addEventListener("keydown", stepByKeys);
    return () => removeEventListener("keydown", stepByKeys);
  }, []);

  return (
    <Page title={t.title} class="editor">
      <h1>{t.title}</h1>
      <p class="muted">{t.lead}</p>
      {deck && <Workbench deck={deck} />}
    </Page>
  );
}
