import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text as appText } from "../app/text";
import { number } from "../i18n/format";
import type { Options, Preset, Refused, Room } from "../link/protocol";
import { explain } from "../refusals";
import type { GameId } from "../room/table";
import { Button } from "../ui/Button";
import { Choice, Select, Toggle } from "../ui/fields";
import { Form } from "../ui/Form";
import { toast } from "../ui/notices";
import { AmountField, AmountsField } from "./amountFields";
import { text } from "./text";

interface Props {
  options: Options;
  refused?: Refused;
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

const stakesOf = ({ stakes, stake }: Options) => (Array.isArray(stakes) ? stakes : stake === undefined ? [] : [Number(stake)]);

/** The server's refusal in the player's language, if it blames one of these options. */
function faultOf(refused: Refused | undefined, ...keys: string[]): string | undefined {
  if (!refused?.option || !keys.includes(refused.option)) return undefined;
  const { problems, otherProblem } = text();
  return problems[refused.problem ?? ""]?.(number(refused.least ?? 0), number(refused.most ?? 0)) ?? otherProblem;
}

/** An option that is left alone is left out, so the server's defaults and presets are the only ones. */
function RobberyFields({ options, refused, onChange }: Props) {
  const t = text();
  const set = (key: string) => (value: Options[string]) =>
    onChange({ ...options, [key]: value === "" ? undefined : value });
  const amount = (key: "guns" | "knives" | "slips" | "failures" | "bank") => (
    <AmountField
      label={t[key]}
      error={faultOf(refused, key)}
      value={options[key] as number | undefined}
      onChange={set(key)}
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
          <AmountsField
            label={t.stakes}
            hint={t.stakesWhy}
            error={faultOf(refused, "stakes", "stake")}
            value={stakesOf(options)}
            readAs={t.stakesRead}
            onChange={([stake, ...more]) =>
              onChange({
                ...options,
                stake: more.length > 0 ? undefined : stake,
                stakes: stake !== undefined && more.length > 0 ? [stake, ...more] : undefined,
              })
            }
          />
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

interface FormProps {
  start: Setup;
  /** The button's words. */
  action: string;
  /** Gives the server's refusal, if there is one. */
  onSubmit: (setup: Setup) => Promise<Refused | undefined>;
  /** More fields for a game. */
  more?: (game: GameId) => ComponentChildren;
}

/** Chooses a game and its options. What is wrong with an option is said beside its field. */
export function SetupForm({ start, action, onSubmit, more }: FormProps) {
  const [{ game, options, refused }, setSetup] = useState<Setup & { refused?: Refused }>(start);
  const fields = useRef<HTMLDivElement>(null);
  const Fields = game === "robbery" ? RobberyFields : CantWinFields;

  /** False if no field has a fault. */
  const showFault = () => {
    const field = fields.current?.querySelector<HTMLElement>("[aria-invalid]");
    field?.closest("details")?.setAttribute("open", "");
    field?.focus();
    return Boolean(field);
  };
  useLayoutEffect(() => {
    if (refused && !showFault()) toast(explain(refused), "refusal");
  }, [refused]);

  const submit = async () => {
    if (showFault()) return;
    const refused = await onSubmit({ game, options });
    setSetup((setup) => ({ ...setup, refused }));
  };
  return (
    <Form onSubmit={submit}>
      <div ref={fields} class="stack">
        <Choice
          label={text().game}
          hint={text().pitch[game]}
          options={appText().games}
          value={game}
          onChange={(game) => setSetup({ game, options: {} })}
        />
        <Fields options={options} refused={refused} onChange={(options) => setSetup({ game, options })} />
      </div>
      {more?.(game)}
      <Button type="submit" kind="primary" class="large">
        {action}
      </Button>
    </Form>
  );
}

function houseRules(options: Options): string[] {
  const t = text();
  const stakes = stakesOf(options);
  const amounts = (["guns", "knives", "slips", "failures", "bank"] as const).map(
    (key) => options[key] !== undefined && `${t[key]}: ${number(Number(options[key]))}`,
  );
  const menus = (["payout", "ties", "knife_reach"] as const).map((key) => {
    const chosen = options[key] && (t[key].options as Record<string, string>)[String(options[key])];
    return chosen && `${t[key].label}: ${chosen}`;
  });
  return [
    ...amounts,
    stakes.length > 0 && `${t.stakes}: ${stakes.map((stake) => number(stake)).join(" + ")}`,
    ...menus,
    options.fumbler_may_take === false && `${t.fumbler}: ${t.no}`,
    options.guns_fire === "after" && `${t.gunsFire}: ${t.gunsFireWhen.after}`,
  ].filter((rule) => typeof rule === "string");
}

/** What sets a room's game apart. */
export function Summary({ room }: { room: Room }) {
  const t = text();
  const options = room.options ?? {};
  const preset = presetOf(options);
  const rules = houseRules(options);
  // House rules may overrule what the version promises.
  const version = t.presets[preset] + (rules.length > 0 ? "." : `: ${t.presetWhy[preset]}`);
  const basics = [
    room.game === "robbery" ? version : room.own_deck && t.ownDeck,
    options.clock && `${t.clock}: ${t.duration(Number(options.clock))}.`,
  ];
  return (
    <p class="hint">
      {basics.filter(Boolean).join(" ")} {rules.length > 0 && <b>{t.moreOptions}:</b>} {rules.join(" · ")}
    </p>
  );
}
