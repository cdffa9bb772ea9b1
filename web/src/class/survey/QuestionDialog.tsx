import { useId, useState } from "preact/hooks";
import type { OwnQuestion } from "../../link/protocol";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice, Input, Select } from "../../ui/fields";
import { Form } from "../../ui/Form";
import { SCALE } from "./AnswerField";
import { CHOICE_MOST_CHARACTERS, problemWith, TEXT_MOST_CHARACTERS, tidied } from "./planned";
import { text } from "./text";
import { surveyOf } from "./words";

interface Props {
  game: string;
  question: OwnQuestion;
  /** It is one of the game's own, which students read in their languages. */
  translated: boolean;
  others: OwnQuestion[];
  onSave: (question: OwnQuestion) => void;
  onClose: () => void;
}

export function QuestionDialog({ game, question: opened, translated, others, onSave, onClose }: Props) {
  const t = text();
  const id = useId();
  const [question, setQuestion] = useState(opened);
  const [tried, setTried] = useState(false);
  const { when = "after", kind, choices = [], only = "" } = question;
  const change = (change: Partial<OwnQuestion>) => setQuestion({ ...question, ...change });
  const problem = problemWith(tidied(question), others);
  const save = () => {
    setTried(true);
    if (problem) return;
    onSave(tidied(question));
    onClose();
  };
  const [low = "", high = ""] = choices;
  const end = (point: number, value: string, ends: (words: string) => string[]) => (
    <Input
      label={t.end(point)}
      value={value}
      maxLength={CHOICE_MOST_CHARACTERS}
      onChange={(words) => change({ choices: ends(words) })}
    />
  );
  return (
    <Dialog title={t.question} onClose={onClose}>
      {/* The dialog may stand inside the plan's form, which must not be sent. */}
      <div onSubmit={(event) => event.stopPropagation()}>
        <Form onSubmit={save}>
          <Input
            label={t.question}
            hint={translated ? t.untranslated : undefined}
            value={question.text}
            maxLength={TEXT_MOST_CHARACTERS}
            required
            pattern=".*\S.*"
            onChange={(text) => change({ text })}
          />
          <Choice label={t.kind} value={kind} options={t.kinds} onChange={(kind) => change({ kind })} />
          {kind === "scale" && end(1, low, (words) => [words, high])}
          {kind === "scale" && end(SCALE.length, high, (words) => [low, words])}
          {kind === "choice" && (
            <div class="field">
              <label for={id}>{t.choices}</label>
              <textarea
                id={id}
                rows={5}
                value={choices.join("\n")}
                onInput={(event) => change({ choices: event.currentTarget.value.split("\n") })}
              />
            </div>
          )}
          <Choice label={t.when} value={when} options={t.times} onChange={(when) => change({ when })} />
          {when === "after" && (
            <Select
              label={t.who}
              value={only}
              options={{ "": t.toAll, ...surveyOf(game).groups }}
              onChange={(only) => change({ only })}
            />
          )}
          {tried && problem && (
            <p class="error" role="alert">
              {problem}
            </p>
          )}
          <Button type="submit" kind="primary" class="large">
            {t.done}
          </Button>
        </Form>
      </div>
    </Dialog>
  );
}
