import { Link } from "../../app/router";
import { replayPath } from "../../games/common/Keepsakes";
import type { ClassResult, ClassState } from "../../link/protocol";
import { text as roomText } from "../../room/text";
import { subjectOf } from "../subject";
import { treatmentColour, treatmentName } from "../treatments";
import { isRehearsal } from "./caveats";
import { text } from "./text";

/** By round and table, and the rehearsals last. */
export const inOrder = (results: ClassResult[]) =>
  [...results].sort(
    (one, other) => +isRehearsal(one) - +isRehearsal(other) || one.round - other.round || one.table - other.table,
  );

function marksOf(result: ClassResult) {
  const t = text();
  const { false_start, bots, stand_ins = [] } = result;
  if (false_start) return [t.falseStart];
  return [bots > 0 && t.bots(bots), stand_ins.length > 0 && t.standIns(stand_ins.length)].filter(Boolean);
}

/** A row for each game. A replay shows names, so a list that is handed out has no `links`. */
export function GameList({ lesson, results, links }: { lesson: ClassState; results: ClassResult[]; links: boolean }) {
  const t = text();
  const { measures, detail, outcome } = subjectOf(lesson.game);
  const named = results.some(({ treatment }) => treatment !== undefined);
  return (
    <div class="results-games" role="region" aria-label={t.everyGame} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {[t.game, ...(named ? [t.treatment] : []), ...measures.map(({ label }) => label), detail.label].map(
              (label) => (
                <th key={label} scope="col">
                  {label}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {results.map((result, index) => {
            const name = `${isRehearsal(result) ? t.rehearsal : t.round(result.round)}, ${roomText().table(result.table)}`;
            return (
              <tr key={index} class={treatmentColour(lesson, result.treatment)}>
                <th scope="row">
                  {links && result.game ? (
                    <Link to={replayPath(result.game)} target="_blank">
                      {name}
                    </Link>
                  ) : (
                    name
                  )}{" "}
                  <small>{marksOf(result).join(", ")}</small>
                </th>
                {named && (
                  <td class="coloured">
                    <bdi>{treatmentName(lesson, result.treatment ?? "")}</bdi>
                  </td>
                )}
                {measures.map(({ label, of, write }) => {
                  const value = result.false_start ? null : of(result);
                  return <td key={label}>{value === null ? "–" : write(value)}</td>;
                })}
                <td class="results-detail">{detail.of(result) ?? outcome(result)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
