import type { Options, Preset } from "../link/protocol";
import { text as roomText } from "../room/text";
import { ClockSelect } from "../setup/OptionFields";
import { text as setupText } from "../setup/text";
import { Select } from "../ui/fields";
import { text } from "./text";

export const PRESETS: Preset[] = ["peaceful", "stakes", "standard"];
const MOST_TABLES = 20;

export interface Plan {
  tables: Preset[];
  options: Options;
}

/** How many tables there are, the version that each plays, and the clock. */
export function PlanFields({ plan, onChange }: { plan: Plan; onChange: (plan: Plan) => void }) {
  const t = text();
  const { presets, presetWhy } = setupText();
  const { tables, options } = plan;
  const counts = Array.from({ length: MOST_TABLES }, (_, index) => [index + 1, String(index + 1)] as const);
  const resize = (length: number) =>
    Array.from({ length }, (_, index) => tables[index] ?? PRESETS[index % PRESETS.length] ?? "standard");
  return (
    <>
      <Select
        label={t.tableCount}
        hint={t.tableCountWhy}
        options={Object.fromEntries(counts)}
        value={String(tables.length)}
        onChange={(count) => onChange({ options, tables: resize(Number(count)) })}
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
        {PRESETS.map((preset) => (
          <p key={preset} class="hint">
            <b>{presets[preset]}:</b> {presetWhy[preset]}
          </p>
        ))}
      </div>
      <ClockSelect options={options} onChange={(options) => onChange({ tables, options })} />
    </>
  );
}
