import "./survey.css";
import { useState } from "preact/hooks";
import type { OwnQuestion, PlannedQuestion } from "../../link/protocol";
import { useDescribed } from "../../setup/described";
import { Button } from "../../ui/Button";
import { Toggle } from "../../ui/fields";
import { areAlike, MOST_QUESTIONS, spelledOut } from "./planned";
import { QuestionDialog } from "./QuestionDialog";
import { text } from "./text";
import { surveyOf } from "./words";

const BLANK: OwnQuestion = { when: "after", kind: "scale", text: "" };

interface Props {
  game: string;
  questions: PlannedQuestion[];
  onChange: (questions: PlannedQuestion[]) => void;
}

function Outline({ game, question: { text: asked, when = "after", kind, only } }: { game: string; question: OwnQuestion }) {
  const t = text();
  return (
    <p>
      <bdi>{asked}</bdi>
      <small class="hint">
        {[t.times[when], t.kinds[kind], only && surveyOf(game).groups[only]].filter(Boolean).join(" · ")}
      </small>
    </p>
  );
}

export function QuestionList({ game, questions, onChange }: Props) {
  const t = text();
  const usual = useDescribed(game)?.questions ?? [];
  /** A place in `questions`; the one after the last adds a question. */
  const [editing, setEditing] = useState<number>();
  const spelled = questions.map((planned) => spelledOut(game, usual, planned));
  const checks = usual.filter(({ kind }) => kind === "check").map(({ id }) => id);
  const missing = usual.map(({ id }) => id).filter((id) => !checks.includes(id) && !questions.includes(id));
  const withoutCheck = questions.filter((_, at) => spelled[at]);
  // The check always has room, so that it can be switched back on.
  const space = MOST_QUESTIONS - checks.length - withoutCheck.length;

  const save = (at: number, question: OwnQuestion) => {
    const before = spelled[at];
    if (!before || !areAlike(before, question)) onChange([...questions.slice(0, at), question, ...questions.slice(at + 1)]);
  };
  return (
    <div class="stack">
      <p class="hint">{t.questionsWhy}</p>
      {checks.length > 0 && (
        <Toggle
          label={t.check}
          hint={t.checkWhy}
          value={withoutCheck.length < questions.length}
          onChange={(on) => onChange(on ? [...checks, ...withoutCheck] : withoutCheck)}
        />
      )}
      <ul class="plain survey-list">
        {spelled.map(
          (question, at) =>
            question && (
              <li key={at}>
                <Outline game={game} question={question} />
                <Button kind="quiet" aria-label={`${t.edit}: ${question.text}`} onClick={() => setEditing(at)}>
                  {t.edit}
                </Button>
                <Button
                  kind="quiet"
                  icon="close"
                  label={`${t.remove}: ${question.text}`}
                  onClick={() => onChange(questions.filter((_, other) => other !== at))}
                />
              </li>
            ),
        )}
      </ul>
      <div class="row spread">
        <Button icon="plus" disabled={space < 1} onClick={() => setEditing(questions.length)}>
          {t.add}
        </Button>
        {missing.length > 0 && (
          <Button disabled={space < missing.length} onClick={() => onChange([...questions, ...missing])}>
            {t.restore}
          </Button>
        )}
      </div>
      {editing !== undefined && (
        <QuestionDialog
          game={game}
          question={spelled[editing] ?? BLANK}
          translated={typeof questions[editing] === "string"}
          others={spelled.flatMap((other, at) => (other && at !== editing ? other : []))}
          onSave={(question) => save(editing, question)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}

/** The same as a part of a plan's form. */
export const QuestionFields = (props: Props) => (
  <details>
    <summary>{text().questionCount(props.questions.length)}</summary>
    <QuestionList {...props} />
  </details>
);
