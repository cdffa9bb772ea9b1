import { SURVEYS } from "../../games/later";
import type { SurveyWords } from "../../games/survey";
import type { Correction, SurveyQuestion } from "../../link/protocol";

const NO_WORDS: SurveyWords = { questions: {}, explanations: {}, groups: {}, briefing: {} };

export const surveyOf = (game: string) => SURVEYS[game]?.() ?? NO_WORDS;

/** One of the game's own questions in the reader's language and wording. The teacher's stay as they were typed. */
export function wordsOf(game: string, { id, text, choices = [], usual }: SurveyQuestion) {
  const { questions } = usual ? surveyOf(game) : NO_WORDS;
  return {
    text: questions[id] ?? text,
    choices: choices.map(({ key, text }) => ({ key, text: questions[`${id}.${key}`] ?? text })),
  };
}

export const explanationOf = (game: string, { id, right, explanation }: Correction) =>
  surveyOf(game).explanations[`${id}.${right}`] ?? explanation;
