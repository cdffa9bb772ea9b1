// Which games the plots stand on, and what must be said of the others.
import type { ClassResult, ClassState, GameChoice, Plots } from "../../link/protocol";
import { text } from "./text";

export const isRehearsal = ({ bots, players }: ClassResult) => bots === players;

const played = (results: ClassResult[]) => results.filter((result) => !result.false_start && !isRehearsal(result));

/** There are games with a bot among the students, and games without. */
export const isMixed = (results: ClassResult[]) => new Set(played(results).map(({ bots }) => bots > 0)).size > 1;

/** Bots say nothing about how people behave, so their games step aside unless there are no others. */
export function gamesToPlot(results: ClassResult[], withBots: boolean): GameChoice {
  if (played(results).length === 0) return "rehearsal";
  return played(results).some(({ bots }) => bots > 0) && (withBots || !isMixed(results)) ? "with_bots" : "students";
}

export function caveatsOf({ results, false_starts = 0 }: ClassState, { games, series }: Plots): string[] {
  const t = text();
  const total = (key: "left_out" | "with_stand_ins") => series.reduce((sum, each) => sum + each[key], 0);
  const falseStarts = false_starts + results.filter((result) => result.false_start && !isRehearsal(result)).length;
  return [
    games === "rehearsal" && t.onlyRehearsal,
    games === "with_bots" && t.botsIncluded,
    total("left_out") > 0 && t.botsLeftOut(total("left_out")),
    total("with_stand_ins") > 0 && t.standInsPlayed(total("with_stand_ins")),
    falseStarts > 0 && t.falseStarts(falseStarts),
  ].filter((words) => words !== false);
}

export const hasHollowDots = ({ games, series }: Plots) =>
  games !== "students" || series.some(({ with_stand_ins }) => with_stand_ins > 0);
