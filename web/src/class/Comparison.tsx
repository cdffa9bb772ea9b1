import { useState } from "preact/hooks";
import { Link } from "../app/router";
import { replayPath } from "../games/common/Keepsakes";
import type { ClassResult } from "../link/protocol";
import { text as roomText } from "../room/text";
import { Toggle } from "../ui/fields";
import type { Subject } from "./subject";
import { text } from "./text";

interface Props {
  subject: Subject;
  /** The results that are compared. */
  all: ClassResult[];
}

/** Each measure's mean over `some`, with a bar to the scale of `all`. */
function Measures({ subject, some, all }: Props & { some: ClassResult[] }) {
  return (
    <>
      {subject.measures.map(({ label, of, write }) => {
        const values = some.map(of).filter((value) => value !== null);
        if (values.length === 0) return <td key={label}>–</td>;
        const mean = values.reduce((sum, value) => sum + value) / values.length;
        const most = Math.max(...all.map((result) => of(result) ?? 0));
        return (
          <td key={label}>
            {write(mean)}
            <span class="class-bar" style={{ "--share": most && mean / most }} />
          </td>
        );
      })}
    </>
  );
}

function GameRow({ subject, result, all }: Props & { result: ClassResult }) {
  const t = text();
  const name =
    roomText().table(result.table) +
    (all.some((other) => other !== result && other.table === result.table) ? `, ${t.round(result.round)}` : "");
  return (
    <tr>
      <th scope="row">
        {result.game ? (
          <Link to={replayPath(result.game)} target="_blank">
            {name}
          </Link>
        ) : (
          name
        )}{" "}
        {result.bots > 0 && <span class="badge">{t.bots(result.bots)}</span>}
      </th>
      <Measures subject={subject} some={[result]} all={all} />
      <td>{subject.detail.of(result) ?? subject.outcome(result)}</td>
    </tr>
  );
}

/** The tables side by side, grouped by the version that they played. */
export function Comparison({ subject, results }: { subject: Subject; results: ClassResult[] }) {
  const t = text();
  const [withBots, setWithBots] = useState(false);
  if (results.length === 0) return <p class="panel">{t.noResults}</p>;

  // Bots say nothing about how people behave, so a rehearsal steps aside once the class has played.
  const ofPeople = results.filter((result) => result.bots === 0);
  const mixed = ofPeople.length > 0 && ofPeople.length < results.length;
  const shown = mixed && !withBots ? ofPeople : results;
  const groups = [...new Set(shown.map(({ preset }) => preset))]
    .sort((one, other) => subject.rankOf(one) - subject.rankOf(other))
    .map((preset) => ({ preset, games: shown.filter((result) => result.preset === preset) }));

  return (
    <div class="panel stack">
      <div class="class-comparison" role="region" aria-label={t.boards.results} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{subject.version}</th>
              {subject.measures.map(({ label }) => (
                <th key={label} scope="col">
                  {label}
                </th>
              ))}
              <th scope="col">{subject.detail.label}</th>
            </tr>
          </thead>
          {groups.map(({ preset, games }) => (
            <tbody key={preset} class={subject.colourOf(preset)}>
              <tr class="class-mean">
                <th scope="row">{subject.nameOf(preset)}</th>
                <Measures subject={subject} some={games} all={shown} />
                <td>{t.meanOf(games.length)}</td>
              </tr>
              {games
                .sort((one, other) => one.table - other.table)
                .map((result) => (
                  <GameRow subject={subject} result={result} all={shown} />
                ))}
            </tbody>
          ))}
        </table>
      </div>
      <p class="hint">
        {subject.measuresWhy} {shown.some((result) => result.bots > 0) && <b>{t.botsCaveat}</b>}
      </p>
      {mixed && <Toggle label={t.withBots} value={withBots} onChange={setWithBots} />}
    </div>
  );
}
