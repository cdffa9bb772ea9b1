import { list } from "../../i18n/format";
import { text as roomText } from "../../room/text";
import { fieldsOf } from "../../setup/described";
import { OptionField } from "../../setup/OptionField";
import { Select, Toggle } from "../../ui/fields";
import { treatmentColour } from "../treatments";
import { MOST_TABLES, tablesWith, withTableCount } from "./plan";
import { text } from "./text";
import type { PlanProps } from "./Treatments";

/** What each table plays in each round. The first round's can be chosen. */
function Schedule({ game, plan, onChange, firstRound }: PlanProps & { firstRound: number }) {
  const t = text();
  const { treatments, tables, rotate } = plan;
  const rounds = rotate ? treatments.map((_, ahead) => ahead) : [0];
  const choose = (table: number, place: number) =>
    onChange({ ...plan, tables: tables.map((old, at) => (at === table ? place : old)) });
  return (
    <div class="plan-schedule" role="region" aria-label={t.schedule} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td />
            {rounds.map((ahead) => (
              <th key={ahead} scope="col">
                {rotate ? t.round(firstRound + ahead) : t.everyRound}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tables.map((first, table) => (
            <tr key={table}>
              <th scope="row">{roomText().table(table + 1)}</th>
              {rounds.map((ahead) => {
                const name = treatments[(first + ahead) % treatments.length]?.name;
                return (
                  <td key={ahead} class={treatmentColour({ game: game.name, treatments }, name)}>
                    {ahead > 0 ? (
                      <bdi>{name}</bdi>
                    ) : (
                      <select
                        aria-label={roomText().table(table + 1)}
                        value={first}
                        onChange={(event) => choose(table, Number(event.currentTarget.value))}
                      >
                        {treatments.map(({ name }, place) => (
                          <option key={place} value={place}>
                            {name}
                          </option>
                        ))}
                      </select>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Tables(props: PlanProps & { firstRound: number }) {
  const t = text();
  const { game, plan, onChange } = props;
  const { treatments, tables, rotate, options } = plan;
  const counts = Array.from({ length: MOST_TABLES }, (_, index) => [index + 1, String(index + 1)] as const);
  const clock = fieldsOf(game, options).find(({ key }) => key === "clock");
  const unplayed = treatments.filter((_, place) => !rotate && tablesWith(tables, place) === 0).map(({ name }) => name);
  return (
    <>
      <div class="plan-pair">
        <Select
          label={t.tableCount}
          hint={t.tableCountWhy}
          options={Object.fromEntries(counts)}
          value={String(tables.length)}
          onChange={(count) => onChange(withTableCount(plan, Number(count)))}
        />
        {clock && <OptionField field={clock} options={options} onChange={(options) => onChange({ ...plan, options })} />}
      </div>
      {treatments.length > 1 && (
        <>
          <Toggle
            label={t.rotate}
            hint={rotate ? t.rotating(treatments.length) : t.notRotating}
            value={rotate}
            onChange={(rotate) => onChange({ ...plan, rotate })}
          />
          <Schedule {...props} />
        </>
      )}
      {unplayed.length > 0 && <p class="error">{t.unplayed(list(unplayed))}</p>}
    </>
  );
}
