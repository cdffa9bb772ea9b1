// A plot's scale, and how its numbers are written.
import { minutes, number } from "../../i18n/format";
import type { Plot } from "../../link/protocol";

export interface Axis {
  ticks: number[];
  /** From 0 to 100. What lies beyond the axis is at its end. */
  place: (value: number) => number;
}

const MOST_STEPS = 6;
const STEPS_OF_TIME = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600];

function ticksOf({ unit, groups }: Plot): number[] {
  if (unit === "rate") return [0, 0.25, 0.5, 0.75, 1];
  if (unit === "scale") return [1, 2, 3, 4, 5];
  // The interval of two or three tables is so wide that it would squeeze their dots into one.
  const values = [0];
  for (const { cells } of groups) for (const { dots } of cells) values.push(...dots.map(({ value }) => value));
  const least = Math.min(...values);
  const most = values.some((value) => value !== 0) ? Math.max(...values) : 1;
  const rough = (most - least) / MOST_STEPS;
  const decimal = [1, 2, 5].map((digit) => digit * 10 ** Math.floor(Math.log10(rough)));
  const fitting = (unit === "seconds" ? STEPS_OF_TIME : []).concat(decimal).find((step) => step >= rough);
  const step = fitting ?? 10 ** Math.ceil(Math.log10(rough));
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, index) => (first + index) * step);
}

export function axisOf(plot: Plot): Axis {
  const ticks = ticksOf(plot);
  const [least, most] = [Math.min(...ticks), Math.max(...ticks)];
  return { ticks, place: (value) => Math.max(0, Math.min(100, (100 * (value - least)) / (most - least))) };
}

export function written(unit: Plot["unit"], value: number): string {
  if (unit === "rate") return number(value, { style: "percent" });
  if (unit === "seconds") return `${value < 0 ? "−" : ""}${minutes(Math.abs(value))}`;
  const size = number(Math.abs(value), {
    maximumFractionDigits: Math.abs(value) < 1 ? 2 : Math.abs(value) < 100 ? 1 : 0,
  });
  return `${size === "0" ? "" : value < 0 ? "−" : unit === "change" ? "+" : ""}${size}`;
}
