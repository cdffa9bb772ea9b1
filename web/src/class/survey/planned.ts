// The questions of a plan, as the teacher edits them.
import type { OwnQuestion, PlannedQuestion, QuestionOutline } from "../../link/protocol";
import { text } from "./text";
import { surveyOf } from "./words";

export const MOST_QUESTIONS = 20;
export const TEXT_MOST_CHARACTERS = 200;
export const CHOICE_MOST_CHARACTERS = 80;
export const MOST_CHOICES = 8;

const oneLine = (words: string) => words.replace(/\s+/g, " ").trim();

/** Without blank choices, and without what its kind or its time has no use for. */
export function tidied({ when = "after", kind, text, choices = [], only }: OwnQuestion): OwnQuestion {
  const kept = choices
    .slice(0, { text: 0, scale: 2, choice: undefined }[kind])
    .map(oneLine)
    .filter(Boolean);
  return {
    when,
    kind,
    text: oneLine(text),
    ...(kept.length > 0 && { choices: kept }),
    ...(only && when === "after" && { only }),
  };
}

export const areAlike = (one: OwnQuestion, other: OwnQuestion) =>
  JSON.stringify(tidied(one)) === JSON.stringify(tidied(other));

/** Of a question that is tidied, in the teacher's language. */
export function problemWith(question: OwnQuestion, others: OwnQuestion[]): string | undefined {
  const { problems } = text();
  const { kind, choices = [] } = question;
  const fit =
    choices.length >= 2 &&
    choices.length <= MOST_CHOICES &&
    new Set(choices).size === choices.length &&
    choices.every((choice) => choice.length <= CHOICE_MOST_CHARACTERS);
  if (kind === "choice" && !fit) return problems.choices(MOST_CHOICES, CHOICE_MOST_CHARACTERS);
  if (kind === "scale" && choices.length > 0 && !fit) return problems.ends;
  return others.some((other) => areAlike(other, question)) ? problems.twice : undefined;
}

/** One of the game's own is given as if the teacher had typed it. A check can't be, and gives undefined. */
export function spelledOut(game: string, usual: QuestionOutline[], planned: PlannedQuestion): OwnQuestion | undefined {
  if (typeof planned !== "string") return planned;
  const { when, kind = "text", only } = usual.find(({ id }) => id === planned) ?? {};
  const { questions } = surveyOf(game);
  const choices = Object.entries(questions).flatMap(([key, words]) => (key.startsWith(`${planned}.`) ? words : []));
  return kind === "check" ? undefined : tidied({ when, kind, text: questions[planned] ?? planned, choices, only });
}
