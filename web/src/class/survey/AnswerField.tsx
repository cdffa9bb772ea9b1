import { useId } from "preact/hooks";
import type { SurveyQuestion } from "../../link/protocol";
import { classes } from "../../ui/classes";
import { Input } from "../../ui/fields";
import { text } from "./text";
import { wordsOf } from "./words";

export const SCALE = [1, 2, 3, 4, 5];
const MOST_CHARACTERS = 300;

export type Value = string | number;

interface Props {
  game: string;
  question: SurveyQuestion;
  value: Value | undefined;
  onChange: (value: Value) => void;
}

export function AnswerField({ game, question, value, onChange }: Props) {
  const id = useId();
  const { text: asked, choices } = wordsOf(game, question);
  if (question.kind === "text")
    return (
      <Input
        label={asked}
        hint={text().textWhy}
        value={String(value ?? "")}
        onChange={onChange}
        maxLength={MOST_CHARACTERS}
      />
    );

  const isScale = question.kind === "scale";
  const [low, high] = isScale ? choices : [];
  const options = isScale ? SCALE.map((point) => ({ key: point, text: point })) : choices;
  return (
    <fieldset class="field" aria-describedby={low && id}>
      <legend>{asked}</legend>
      <div class={classes("choice", !isScale && "survey-choices")}>
        {options.map(({ key, text }) => (
          <label key={key}>
            <input type="radio" name={id} checked={key === value} onChange={() => onChange(key)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {low && high && (
        <small id={id} class="hint survey-ends">
          <span>1: {low.text}</span>
          <span>
            {SCALE.length}: {high.text}
          </span>
        </small>
      )}
    </fieldset>
  );
}
