// Where a lesson stands.
import type { ClassState, ClassTable } from "../link/protocol";
import { nextPlayers, peopleIn } from "../room/context";
import { text as roomText } from "../room/text";
import { subjectOf } from "./subject";
import { text } from "./text";

export const studentCount = (lesson: ClassState) =>
  peopleIn(lesson).filter((person) => !person.bot && !person.gone).length;

/** Those who would be dealt into its next game. */
export const studentsAt = ({ people }: ClassTable) => nextPlayers(people).filter((person) => !person.bot);

/** A rehearsal does not count: it gives way to students. */
export const isInPlay = ({ phase, rehearsal }: ClassTable) => phase === "playing" && !rehearsal;

export const canStart = (table: ClassTable) =>
  !isInPlay(table) && (table.rehearsal ? studentsAt(table) : nextPlayers(table.people)).length > 0;

/** Its students have a finished game on their screens. */
export const showsDebrief = ({ phase, rehearsal, people }: ClassTable) =>
  phase === "over" && !rehearsal && people.some(({ seat, bot, gone }) => seat && !bot && !gone);

/** Students look for their own names and teachers count them, so a rehearsal's bots are left out. */
export const listedAt = ({ people, rehearsal }: ClassTable) => people.filter(({ bot }) => !(rehearsal && bot));

export type Stage = "join" | "play" | "between" | "discuss";

export function stageOf({ tables, round, revealed, rotate, treatments = [] }: ClassState): Stage {
  if (tables.some(isInPlay)) return "play";
  if (round === 0) return "join";
  return revealed || !rotate || round >= treatments.length ? "discuss" : "between";
}

export function statusOf({ game, results, round }: ClassState, table: ClassTable): string {
  const t = text();
  const { progress, outcome } = subjectOf(game);
  if (table.phase === "lobby") return t.notStarted;
  const result = results.filter((result) => result.table === table.table && (result.serial ?? table.serial) === table.serial).pop();
  const now = table.phase === "over" ? (result ? outcome(result) : t.over) : table.paused ? roomText().paused : progress(table);
  const which = table.rehearsal ? t.rehearsal : table.round !== round && t.roundTitle(table.round);
  return which ? `${which}: ${now}` : now;
}
