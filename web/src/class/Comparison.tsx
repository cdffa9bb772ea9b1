import { useState } from "preact/hooks";
import { Link } from "../app/router";
import { minutes, number } from "../i18n/format";
import type { ClassResult } from "../link/protocol";
import { text as roomText } from "../room/text";
import { text as setupText } from "../setup/text";
import { Toggle } from "../ui/fields";
import { PRESETS } from "./PlanFields";
import { text } from "./text";

interface Measure {
  key: "time" | "attacks" | "lies" | "inequality";
  /** Null where a game has none: time to a deal, when there was no deal. */
  of: (result: ClassResult) => number | null;
  write: (value: number) => string;
}

const count = (value: number) => number(value, { maximumFractionDigits: 1 });

const MEASURES: Measure[] = [
  { key: "time", of: (result) => (result.outcome === "deal" ? result.seconds : null), write: minutes },
  { key: "attacks", of: (result) => result.attacks, write: count },
  { key: "lies", of: (result) => result.lies, write: count },
  {
    key: "inequality",
    of: (result) => result.inequality,
    write: (value) => number(value, { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  },
];

/** Each measure's mean over `some`, with a bar to the scale of `all`. */
function Measures({ some, all }: { some: ClassResult[]; all: ClassResult[] }) {
  return (
    <>
      {MEASURES.map(({ key, of, write }) => {
        const values = some.map(of).filter((value) => value !== null);
        if (values.length === 0) return <td key={key}>–</td>;
        const mean = values.reduce((sum, value) => sum + value) / values.length;
        const most = Math.max(...all.map((result) => of(result) ?? 0));
        return (
          <td key={key}>
            {write(mean)}
            <span class="class-bar" style={{ "--share": most && mean / most }} />
          </td>
        );
      })}
    </>
  );
}

function GameRow({ result, all }: { result: ClassResult; all: ClassResult[] }) {
  const t = text();
  const name =
    roomText().table(result.table) +
    (all.some((other) => other !== result && other.table === result.table) ? `, ${t.round(result.round)}` : "");
  return (
    <tr>
      <th scope="row">
        {result.game ? (
          <Link to={`g/${result.game}`} target="_blank">
            {name}
          </Link>
        ) : (
          name
        )}{" "}
        {result.bots > 0 && <span class="badge">{t.bots(result.bots)}</span>}
      </th>
      <Measures some={[result]} all={all} />
      <td>{result.shares?.map((share) => number(share)).join(" · ") ?? t.outcomes[result.outcome]}</td>
    </tr>
  );
}

/** The tables side by side, grouped by the version that they played. */
export function Comparison({ results }: { results: ClassResult[] }) {
  const t = text();
  const [withBots, setWithBots] = useState(false);
  if (results.length === 0) return <p class="panel">{t.noResults}</p>;

  // Bots say nothing about how people behave, so a rehearsal steps aside once the class has played.
  const ofPeople = results.filter((result) => result.bots === 0);
  const mixed = ofPeople.length > 0 && ofPeople.length < results.length;
  const shown = mixed && !withBots ? ofPeople : results;
  const groups = PRESETS.map((preset) => ({
    preset,
    games: shown.filter((result) => result.preset === preset),
  })).filter(({ games }) => games.length > 0);

  return (
    <div class="panel stack">
      <div class="class-comparison" role="region" aria-label={t.boards.results} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{setupText().preset}</th>
              {MEASURES.map(({ key }) => (
                <th key={key} scope="col">
                  {t[key]}
                </th>
              ))}
              <th scope="col">{t.shares}</th>
            </tr>
          </thead>
          {groups.map(({ preset, games }) => (
            <tbody key={preset} class={preset}>
              <tr class="class-mean">
                <th scope="row">{setupText().presets[preset]}</th>
                <Measures some={games} all={shown} />
                <td>{t.meanOf(games.length)}</td>
              </tr>
              {games
                .sort((one, other) => one.table - other.table)
                .map((result) => (
                  <GameRow result={result} all={shown} />
                ))}
            </tbody>
          ))}
        </table>
      </div>
      <p class="hint">
        {t.measuresWhy} {shown.some((result) => result.bots > 0) && <b>{t.botsCaveat}</b>}
      </p>
      {mixed && <Toggle label={t.withBots} value={withBots} onChange={setWithBots} />}
    </div>
  );
}
