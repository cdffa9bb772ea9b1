// Puts words to the server's figures, and cuts them into what fits one screen. It works out no figure itself.
import type { PlotWords } from "../../games/game";
import type { ClassState, Plot, PlotCell, Plots } from "../../link/protocol";
import { subjectOf } from "../subject";
import { wordsOf } from "../survey/words";
import { treatmentColour, treatmentName } from "../treatments";
import { type Axis, axisOf } from "./axis";
import { text } from "./text";

export interface Row {
  /** Empty where the block's says it all. */
  label: string;
  colour: string;
  cell: PlotCell;
}

/** The rows to compare: the treatments of one group, or the rounds of one treatment. */
export interface Block {
  label: string;
  /** Where it is a treatment's. */
  colour?: string;
  rows: Row[];
}

export interface Chart extends Omit<PlotWords, "groups"> {
  key: string;
  unit: Plot["unit"];
  axis: Axis;
  blocks: Block[];
  verdict: string;
}

/** A treatment that was edited under its name is numbered. */
export function seriesOf(lesson: ClassState, { series }: Plots) {
  return series.map((each, index) => {
    const name = each.treatment?.name;
    const nth = series.slice(0, index + 1).filter(({ treatment }) => treatment?.name === name).length;
    const label = name === undefined ? text().allTables : treatmentName(lesson, name) + (nth > 1 ? ` (${nth})` : "");
    return { ...each, label, colour: treatmentColour(lesson, name) };
  });
}

function plotWords(game: string, { key, question, groups: figures }: Plot): PlotWords {
  const t = text();
  if (!question) return subjectOf(game).plots[key] ?? { title: key, about: "", counts: t.games };
  const { text: title, choices } = wordsOf(game, question);
  const [low, high] = choices.map(({ text }) => text);
  const kinds: Record<string, string> = { check: t.rightAnswers, choice: t.chosen };
  const about = kinds[question.kind] ?? (low && high ? t.scaleFrom(low, high) : t.scale);
  const groups: Record<string, string> = {};
  for (const choice of question.kind === "choice" ? choices : []) groups[choice.key] = choice.text;
  const withholds = figures.some(({ cells }) => cells.some(({ dots, tables }) => dots.length < tables));
  return { title, about: `${t.asked[question.when]} ${about} ${withholds ? t.noDot : ""}`, counts: t.answers, groups };
}

function verdictOf(plot: Plot, least: number, names: string[], groupName: (key: string) => string): string {
  const t = text();
  const found: string[] = [];
  for (const { key, established } of plot.groups)
    for (const [more = 0, less = 0] of established)
      found.push([groupName(key), `${names[more]} > ${names[less]}`].filter(Boolean).join(": "));
  if (found.length > 0) return t.established(found.join("; "));
  const couldTell = plot.groups.some(({ cells }) => cells.filter(({ tables }) => tables >= least).length > 1);
  return couldTell ? t.unclear : t.tooFew(least);
}

export function chartsOf(lesson: ClassState, plots: Plots): Chart[] {
  const together = [{ label: text().allTables, colour: treatmentColour(lesson, undefined), treatment: undefined }];
  return plots.plots.map((plot) => {
    const series = plot.pooled ? together : seriesOf(lesson, plots);
    const { groups: names = {}, ...words } = plotWords(lesson.game, plot);
    const groupName = (key: string) =>
      plot.by_round ? text().round(key) : (Object.entries(names).find(([each]) => each === key)?.[1] ?? "");
    // A group that no game could have, such as threats without talk, would only be noise.
    const groups = plot.groups.filter(({ cells }) => cells.some(({ tables }) => tables > 0));
    const row = (cells: PlotCell[], index: number, label: string) =>
      cells.slice(index, index + 1).map((cell) => ({ label, colour: series[index]?.colour ?? "", cell }));
    const joined = (rows: Row[][]) => ([] as Row[]).concat(...rows);
    const isNamed = (key: string) => series.some(({ treatment }) => treatment) || !groupName(key);
    const blocks = plot.by_round
      ? series.map(({ label, colour }, index) => ({
          label,
          colour,
          rows: joined(groups.map(({ key, cells }) => row(cells, index, groupName(key)))),
        }))
      : groups.map(({ key, cells }) => ({
          label: groupName(key),
          rows: joined(series.map(({ label }, index) => row(cells, index, isNamed(key) ? label : ""))),
        }));
    return {
      ...words,
      key: plot.key,
      unit: plot.unit,
      axis: axisOf(plot),
      blocks: blocks.filter(({ rows }) => rows.length > 0),
      verdict: verdictOf(
        plot,
        plots.least_tables,
        series.map(({ label }) => label),
        groupName,
      ),
    };
  });
}

/** In as few parts as will do, all about equally long. */
export function inParts<Item>(items: Item[], most: number): Item[][] {
  const count = Math.max(1, Math.ceil(items.length / most));
  const start = (part: number) => Math.ceil((part * items.length) / count);
  return Array.from({ length: count }, (_, part) => items.slice(start(part), start(part + 1)));
}

/** A block is cut only if it is too long by itself. */
export function screensOf({ blocks }: Chart, mostRows: number): Block[][] {
  const cut = ([] as Block[]).concat(
    ...blocks.map((block) => inParts(block.rows, mostRows).map((rows) => ({ ...block, rows }))),
  );
  return inParts(cut, Math.floor(mostRows / Math.max(1, ...cut.map(({ rows }) => rows.length))));
}
