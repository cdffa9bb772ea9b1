import { aboutGame } from "../games";
import type { Teaching } from "../games/game";
import { LESSONS } from "../games/later";
import { minutes } from "../i18n/format";
import { text } from "./text";

/** For a game that brings no lesson of its own. */
const plainLesson = (title: string): Teaching => ({
  title,
  why: "",
  ready: [],
  progress: ({ round }) => text().roundTitle(round),
  outcome: () => text().over,
  plots: {},
  measures: [{ label: text().length, of: ({ seconds }) => seconds, write: minutes }],
  measuresWhy: "",
  detail: { label: text().ending, of: () => undefined },
  questions: [],
  afterword: "",
});

/** What a class says of its game. */
export const subjectOf = (game: string): Teaching => LESSONS[game]?.() ?? plainLesson(aboutGame(game).title);
