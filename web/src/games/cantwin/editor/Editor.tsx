// The deck editor's page.
import { useEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../../app/store";
import { Card } from "../cards/Card";
import { explain } from "../../../refusals";
import { Button } from "../../../ui/Button";
import { Page } from "../../../ui/Page";
import type { Reading } from "../schema";
import { CardList } from "./CardList";
import { draft, type Row } from "./draft";
import "./editor.css";
import { ProblemNote } from "./ProblemNote";
import { cardOf, type Checked, useChecked } from "./reading";
import { firstRows, Sources } from "./Sources";
import { text } from "./text";
import { Uses } from "./Uses";

const RULE_EXAMPLES = [
  "7, 14 and 17", "8 to 11", "above 10", "5 or less", "even", "odd", "primes", "squares", "two-digit", "multiples of 3",
  "ending in 7", "containing a 1", "higher than this", "highest", "lowest", "odd numbers above 10",
  "even numbers except 2 and 4", "nothing",
];

function Preview({ checked, row }: { checked: Checked; row: Row }) {
  const index = cardOf(checked, row) - 1;
  const cells = checked.reading.rows[index];
  const parsed = checked.reading.parsed[index];
  const number = Number(cells?.number);
  const isWhole = cells && parsed && cells.number && Number.isInteger(number) && number >= 0;
  return <div class="editor-preview" aria-hidden="true">{isWhole && <Card loot={{ number, name: cells.name, parsed }} />}</div>;
}

function Verdict({ reading }: { reading: Reading }) {
  const t = text();
  const errors = reading.problems.filter((problem) => problem.level === "error").length;
  return (
    <>
      <p><b>{t.verdict(reading.rows.length, errors, reading.problems.length - errors)}</b></p>
      {reading.problems.map((problem) => !problem.card && <ProblemNote problem={problem} />)}
    </>
  );
}

export function Editor() {
  const t = text();
  const rows = useStore(draft);
  const { checked, trouble } = useChecked(rows);
  const [focused, setFocused] = useState<Row>();
  const [pasted, setPasted] = useState<string>();
  const side = useRef<HTMLElement>(null);

  useEffect(() => {
    if (!draft.value) void firstRows().then((first) => draft.set(draft.value ?? first));
  }, []);

  const shown = rows?.find((row) => row.key === focused?.key) ?? rows?.[0];
  const hasWrongField = checked?.reading.problems.some((problem) => problem.level === "error" && problem.card);
  const toFirstError = () => document.querySelector<HTMLElement>(".editor-row [aria-invalid]")?.focus();

  return (
    <Page title={t.title} class="editor">
      <h1>{t.title}</h1>
      <p class="muted">{t.lead}</p>
      {rows && (
        <>
          <Sources rows={rows} pasted={pasted} onPasted={setPasted} />
          <Button icon="down" class="editor-jump" onClick={() => side.current?.focus()}>{t.uses}</Button>
          <details>
            <summary>{t.help}</summary>
            <p>{t.helpText}</p>
            <p class="row editor-examples" lang="en">{RULE_EXAMPLES.map((rule) => <code class="badge">{rule}</code>)}</p>
          </details>
          <div class="editor-body">
            <CardList rows={rows} checked={checked} focused={focused} onFocus={setFocused} onCells={setPasted} />
            <section ref={side} tabIndex={-1} class="panel stack editor-side" aria-label={t.uses}>
              {checked && shown && <Preview checked={checked} row={shown} />}
              <div class="stack" role="status">
                {trouble ? <p class="error">{explain(trouble)}</p> : checked && <Verdict reading={checked.reading} />}
              </div>
              {hasWrongField && <Button onClick={toFirstError}>{t.toError}</Button>}
              <Uses rows={rows} ready={checked?.rows !== rows || Boolean(checked.reading.deck)} />
            </section>
          </div>
        </>
      )}
    </Page>
  );
}
