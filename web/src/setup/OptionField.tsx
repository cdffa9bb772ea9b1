import type { Options } from "../link/protocol";
import { Choice, Select, Toggle } from "../ui/fields";
import { AmountField, AmountsField } from "./amountFields";
import type { Field } from "./described";
import { text } from "./text";

const CLOCK_MINUTES = [1, 2, 3, 5, 10, 15, 20, 30];

interface Props {
  field: Field;
  options: Options;
  /** What the server had against it. */
  error?: string;
  onChange: (options: Options) => void;
}

/** An option that is left alone is left out, so the server's defaults and presets are the only ones. */
export function OptionField({ field, options, error, onChange }: Props) {
  const { key, kind, label, hint, why, choices, sameForAll } = field;
  const value = field.given ?? field.default;
  const set = (chosen: Options[string]) => onChange({ ...options, [key]: chosen });
  const setAmounts = (amounts: number[]) => {
    const forAll = sameForAll && { [sameForAll]: amounts.length === 1 ? amounts[0] : undefined };
    onChange({ ...options, ...forAll, [key]: amounts.length > (sameForAll ? 1 : 0) ? amounts : undefined });
  };
  const shared = { label, hint, error };

  if (key === "clock") {
    const lengths = [0, Number(value), ...CLOCK_MINUTES.map((minutes) => minutes * 60)];
    const durations = Object.fromEntries(lengths.map((seconds) => [seconds, text().duration(seconds)]));
    return <Select {...shared} options={durations} value={String(value)} onChange={(seconds) => set(Number(seconds))} />;
  }
  switch (kind) {
    case "number":
      return <AmountField {...shared} value={options[key] as number | undefined} onChange={set} />;
    case "amounts":
      return <AmountsField {...shared} value={(field.given as number[] | undefined) ?? []} onChange={setAmounts} />;
    case "switch":
      return <Toggle {...shared} value={Boolean(value)} onChange={set} />;
    case "choice": {
      const Chooser = why ? Choice : Select;
      const chosen = String(value);
      return <Chooser label={label} hint={why?.[chosen] ?? hint} options={choices} value={chosen} onChange={set} />;
    }
  }
}
