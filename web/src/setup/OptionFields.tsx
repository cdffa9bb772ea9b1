import { useState } from "preact/hooks";
import { text as appText } from "../app/text";
import type { Options, Preset } from "../link/protocol";
import type { GameId } from "../room/table";
import { Choice, Input, Select, Toggle } from "../ui/fields";
import { text } from "./text";

interface Props {
  options: Options;
  onChange: (options: Options) => void;
}

const CLOCK_MINUTES = [1, 2, 3, 5, 10, 15, 20, 30];

export const presetOf = (options: Options | null) => (options?.preset ?? "standard") as Preset;

export function ClockSelect({ options, onChange }: Props) {
  const t = text();
  const clock = Number(options.clock ?? 0);
  const lengths = [0, clock, ...CLOCK_MINUTES.map((minutes) => minutes * 60)];
  return (
    <Select
      label={t.clock}
      hint={t.clockWhy}
      options={Object.fromEntries(lengths.map((seconds) => [seconds, t.duration(seconds)]))}
      value={String(clock)}
      onChange={(seconds) => onChange({ ...options, clock: Number(seconds) })}
    />
  );
}

function StakesInput({ options, onChange }: Props) {
  const t = text();
  const [typed, setTyped] = useState(Array.isArray(options.stakes) ? options.stakes.join(" ") : "");
  const change = (words: string) => {
    setTyped(words);
    onChange({ ...options, stakes: words.match(/\d+/g)?.map(Number) });
  };
  return (
    <Input
      label={t.stakes}
      hint={t.stakesWhy}
      placeholder="25 25 25 25"
      pattern="[0-9, ]*"
      value={typed}
      onChange={change}
    />
  );
}

/** An option that is left alone is left out, so the server's defaults and presets are the only ones. */
function RobberyFields({ options, onChange }: Props) {
  const t = text();
  const set = (key: string) => (value: Options[string]) =>
    onChange({ ...options, [key]: value === "" ? undefined : value });
  const amount = (key: "guns" | "knives" | "slips" | "failures" | "bank") => (
    <Input
      label={t[key]}
      type="number"
      inputMode="numeric"
      min={0}
      placeholder={t.usual}
      value={String(options[key] ?? "")}
      onChange={(typed) => set(key)(typed && Number(typed))}
    />
  );
  const menu = (key: "payout" | "ties" | "knife_reach") => (
    <Select<string>
      label={t[key].label}
      options={t[key].options}
      value={String(options[key] ?? "")}
      onChange={set(key)}
    />
  );
  const preset = presetOf(options);
  return (
    <>
      <Choice label={t.preset} hint={t.presetWhy[preset]} options={t.presets} value={preset} onChange={set("preset")} />
      <ClockSelect options={options} onChange={onChange} />
      <details>
        <summary>{t.moreOptions}</summary>
        <div class="stack">
          <div class="setup-amounts">
            {amount("guns")}
            {amount("knives")}
            {amount("slips")}
            {amount("failures")}
          </div>
          <StakesInput options={options} onChange={onChange} />
          {amount("bank")}
          {menu("payout")}
          {menu("ties")}
          {menu("knife_reach")}
          <Toggle label={t.fumbler} value={options.fumbler_may_take !== false} onChange={set("fumbler_may_take")} />
        </div>
      </details>
    </>
  );
}

function CantWinFields({ options, onChange }: Props) {
  const t = text();
  const when = options.guns_fire === "after" ? "after" : "before";
  return (
    <details>
      <summary>{t.moreOptions}</summary>
      <Choice
        label={t.gunsFire}
        hint={t.gunsFireWhy[when]}
        options={t.gunsFireWhen}
        value={when}
        onChange={(chosen) => onChange({ guns_fire: chosen === "after" ? chosen : undefined })}
      />
    </details>
  );
}

export interface Setup {
  game: GameId;
  options: Options;
}

/** A game and its options. */
export function SetupFields({ setup, onChange }: { setup: Setup; onChange: (setup: Setup) => void }) {
  const { game, options } = setup;
  const Fields = game === "robbery" ? RobberyFields : CantWinFields;
  return (
    <>
      <Choice
        label={text().game}
        hint={text().pitch[game]}
        options={appText().games}
        value={game}
        onChange={(game) => onChange({ game, options: {} })}
      />
      <Fields options={options} onChange={(options) => onChange({ game, options })} />
    </>
  );
}
