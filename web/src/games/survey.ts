// Reads what a game has to ask and to tell a class, from src/games/NAME/words/questions.*.json.
import type { Edition } from "../i18n/catalogue";
import { fill } from "./words";

type Texts = Record<string, string>;

export interface SurveyWords {
  /** By a question's id, and its choices by "id.key". */
  questions: Texts;
  /** Of a check's right choice, by "id.key". */
  explanations: Texts;
  /** Those to whom alone a question can be put. */
  groups: Texts;
  /** The rules that hold at every table, short enough to project. */
  briefing: Texts;
}

interface SurveyFile extends SurveyWords {
  terms: Texts;
  gentle: Partial<SurveyWords> & { terms: Texts };
}

export function surveyFrom(file: SurveyFile): Edition<SurveyWords> {
  const read = (changes: Partial<SurveyFile>): SurveyWords => {
    const terms = { ...file.terms, ...changes.terms };
    const part = (name: keyof SurveyWords) =>
      Object.fromEntries(
        Object.entries({ ...file[name], ...changes[name] }).map(([key, text]) => [key, fill(text, terms)]),
      );
    return {
      questions: part("questions"),
      explanations: part("explanations"),
      groups: part("groups"),
      briefing: part("briefing"),
    };
  };
  return { words: read({}), gentle: read(file.gentle) };
}
