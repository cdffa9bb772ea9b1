// Fields for whole amounts. They keep what was typed, and hold the form back while it can't be read.
import { useState } from "preact/hooks";
import { readAmount, readAmounts } from "../i18n/amounts";
import { number } from "../i18n/format";
import { Input } from "../ui/fields";
import { text } from "./text";

interface Props<Value> {
  label: string;
  hint?: string;
  /** What the server had against the value. */
  error: string | undefined;
  value: Value;
  onChange: (value: Value) => void;
}

export function AmountField({ value, error, onChange, ...input }: Props<number | undefined>) {
  const [typed, setTyped] = useState(String(value ?? ""));
  const isUnreadable = typed.trim() !== "" && readAmount(typed) === undefined;
  const change = (words: string) => {
    setTyped(words);
    onChange(readAmount(words));
  };
  return (
    <Input
      {...input}
      inputMode="numeric"
      placeholder={text().usual}
      error={isUnreadable ? text().unreadable.notWhole : error}
      value={typed}
      onChange={change}
    />
  );
}

export const sumOf = (amounts: number[]) => amounts.map((amount) => number(amount)).join(" + ");

/** An amount for each seat. It tells the player how their list was understood. */
export function AmountsField({ label, hint, value, error, onChange }: Props<number[]>) {
  const [typed, setTyped] = useState(value.join("; "));
  const read = (words: string) => readAmounts(words, number(0.5).includes(","));
  const reading = read(typed);
  const change = (words: string) => {
    const amounts = read(words);
    setTyped(words);
    onChange(Array.isArray(amounts) ? amounts : []);
  };
  return (
    <Input
      label={label}
      hint={value.length > 0 ? text().amountsRead(value.length, sumOf(value)) : hint}
      placeholder={text().usual}
      error={Array.isArray(reading) ? error : text().unreadable[reading]}
      value={typed}
      onChange={change}
    />
  );
}
