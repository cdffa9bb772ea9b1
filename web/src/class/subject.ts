import { aboutGame } from "../games";
import type { Teaching } from "../games/game";
import { LESSONS } from "../games/later";
import { minutes } from "../i18n/format";
import { text } from "./text";

const COLOURS = 3;

/** For a game that brings no lesson of its own. */
const plainLesson = (title: string): Teaching => ({
  title,
  why: "",
  ready: [],
  progress: ({ round }) => text().round(round),
  outcome: () => text().over,
  measures: [{ label: text().length, of: ({ seconds }) => seconds, write: minutes }],
  measuresWhy: "",
  detail: { label: text().ending, of: () => undefined },
  questions: [],
  afterword: "",
});

/** What a class says of its game, and of the versions that it compares. */
export function subjectOf(game: string) {
  const { title, options } = aboutGame(game);
  const { label = "", choices = {} } = options.preset ?? {};
  const rankOf = (preset: string) => Object.keys(choices).indexOf(preset);
  return {
    ...(LESSONS[game]?.() ?? plainLesson(title)),
    version: label,
    nameOf: (preset: string) => choices[preset] ?? preset,
    colourOf: (preset: string) => `class-preset-${rankOf(preset) % COLOURS}`,
    rankOf,
  };
}

export type Subject = ReturnType<typeof subjectOf>;
