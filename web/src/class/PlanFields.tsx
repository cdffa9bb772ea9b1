import type { Options } from "../link/protocol";
import { text as roomText } from "../room/text";
import { type Field, fieldsOf, useDescribed } from "../setup/described";
import { OptionField } from "../setup/OptionField";
import { Select } from "../ui/fields";
import { text } from "./text";

const MOST_TABLES = 20;

export interface Plan {
  tables: string[];
  options: Options;
}

/** By key. Empty until the server has described the class's game. */
export function usePlanFields(game: string, options: Options): Partial<Record<string, Field>> {
  const described = useDescribed(game);
  return Object.fromEntries(described ? fieldsOf(described, options).map((field) => [field.key, field]) : []);
}

/** New tables take the versions in turn. */
export function resized(tables: string[], length: number, { choices }: Field): string[] {
  const presets = Object.keys(choices);
  return Array.from({ length }, (_, index) => tables[index] ?? presets[index % presets.length] ?? "");
}

/** How many tables there are, the version that each plays, and the clock. */
export function PlanFields({ game, plan, onChange }: { game: string; plan: Plan; onChange: (plan: Plan) => void }) {
  const t = text();
  const { tables, options } = plan;
  const { preset: version, clock } = usePlanFields(game, options);
  if (!version) return null;
  const presets = version.choices;
  const counts = Array.from({ length: MOST_TABLES }, (_, index) => [index + 1, String(index + 1)] as const);
  return (
    <>
      <Select
        label={t.tableCount}
        hint={t.tableCountWhy}
        options={Object.fromEntries(counts)}
        value={String(tables.length)}
        onChange={(count) => onChange({ options, tables: resized(tables, Number(count), version) })}
      />
      <div class="class-presets">
        {tables.map((preset, index) => (
          <Select
            key={index}
            label={roomText().table(index + 1)}
            options={presets}
            value={preset}
            onChange={(chosen) => onChange({ options, tables: tables.map((old, at) => (at === index ? chosen : old)) })}
          />
        ))}
      </div>
      <div>
        {Object.keys(presets).map((preset) => (
          <p key={preset} class="hint">
            <b>{presets[preset]}:</b> {version.why?.[preset]}
          </p>
        ))}
      </div>
      {clock && <OptionField field={clock} options={options} onChange={(options) => onChange({ tables, options })} />}
    </>
  );
}
