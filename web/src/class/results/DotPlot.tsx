// A table that is also a plot: each row has its tables as dots, beside their mean and its interval.
import type { PlotCell } from "../../link/protocol";
import { text as roomText } from "../../room/text";
import { classes } from "../../ui/classes";
import { written } from "./axis";
import type { Block, Chart } from "./charts";
import { text } from "./text";

/** In per cent of the axis. Dots that are closer would hide each other. */
const NEAR = 2;
/** A longer label is wrapped, or set smaller. */
const MOST_LETTERS = 18;

const percent = (share: number) => `${share.toFixed(2)}%`;

function Track({ chart: { axis, unit }, cell }: { chart: Chart; cell: PlotCell }) {
  const { mean, low, high } = cell;
  const dots = cell.dots.map((dot) => ({ ...dot, at: axis.place(dot.value) })).sort((one, other) => one.at - other.at);
  return (
    <div class="plot-track">
      {axis.ticks.map((tick) => (
        <span
          key={tick}
          class={classes("plot-tick", tick === 0 && "zero")}
          style={{ left: percent(axis.place(tick)) }}
        />
      ))}
      {low !== null && high !== null && (
        <span
          class={classes(
            "plot-interval",
            low < Math.min(...axis.ticks) && "below",
            high > Math.max(...axis.ticks) && "above",
          )}
          title={text().interval(written(unit, low), written(unit, high))}
          style={{ left: percent(axis.place(low)), right: percent(100 - axis.place(high)) }}
        />
      )}
      {dots.map((dot, index) => {
        const crowd = dots.filter(({ at }) => Math.abs(at - dot.at) < NEAR);
        const top = crowd.length > 1 ? 28 + (44 * crowd.indexOf(dot)) / (crowd.length - 1) : 50;
        const label = `${roomText().table(dot.table)}: ${written(unit, dot.value)}`;
        return (
          <span
            key={index}
            role="img"
            aria-label={label}
            title={label}
            class={classes("plot-dot", dot.bot && "hollow")}
            style={{ left: percent(dot.at), top: percent(top) }}
          />
        );
      })}
      {mean !== null && <span class="plot-mean" style={{ left: percent(axis.place(mean)) }} />}
    </div>
  );
}

function Basis({ chart, cell: { count, tables, mean } }: { chart: Chart; cell: PlotCell }) {
  const t = text();
  if (tables === 0) return <>{t.noCase}</>;
  return <>{mean === null ? t.tooFewAnswers : `${chart.counts(count)}, ${t.tables(tables)}`}</>;
}

export function DotPlot({ chart, blocks }: { chart: Chart; blocks: Block[] }) {
  const t = text();
  if (blocks.length === 0) return <p class="plot-empty">{t.nothingYet}</p>;
  const rowCount = blocks.reduce((sum, { rows }) => sum + rows.length, 0);
  const outerLength = Math.max(...blocks.map(({ label }) => label.length));
  const hasOuter = outerLength > 0;
  const hasInner = blocks.some(({ rows }) => rows.some(({ label }) => label));
  return (
    <table
      class="plot"
      style={{ "--rows": Math.max(4, rowCount), "--letters": Math.min(MOST_LETTERS, outerLength) }}
      aria-label={chart.title}
    >
      <thead>
        <tr>
          {hasOuter && <td class="plot-outer" />}
          {hasInner && <td class="plot-inner" />}
          <th scope="col" class="plot-area">
            <div class="plot-axis">
              {chart.axis.ticks.map((tick) => (
                <span key={tick} style={{ left: percent(chart.axis.place(tick)) }}>
                  {written(chart.unit, tick)}
                </span>
              ))}
            </div>
          </th>
          <th scope="col" class="plot-value">
            {t.mean}
          </th>
          <th scope="col" class="plot-basis">
            {t.basis}
          </th>
        </tr>
      </thead>
      {blocks.map((block, place) => (
        <tbody key={place}>
          {block.rows.map(({ label, colour, cell }, index) => (
            <tr key={index} class={colour}>
              {hasOuter && index === 0 && (
                <th
                  scope="rowgroup"
                  rowSpan={block.rows.length}
                  class={classes("plot-outer", block.colour && "coloured")}
                >
                  <bdi class={classes(block.label.length > 2 * MOST_LETTERS && "plot-long")}>{block.label}</bdi>
                </th>
              )}
              {hasInner && (
                <th scope="row" class={classes("plot-inner", !block.colour && "coloured")}>
                  <bdi class={classes(label.length > MOST_LETTERS && "plot-long")}>{label}</bdi>
                </th>
              )}
              <td class="plot-area">
                <Track chart={chart} cell={cell} />
              </td>
              <td class="plot-value">{cell.mean === null ? "–" : written(chart.unit, cell.mean)}</td>
              <td class="plot-basis">
                <Basis chart={chart} cell={cell} />
              </td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

export function Legend({ hollow }: { hollow: boolean }) {
  const { legend } = text();
  const keys = { "plot-dot": legend.dot, "plot-mean": legend.mean, "plot-interval": legend.interval };
  return (
    <p class="plot-legend">
      {Object.entries(hollow ? { ...keys, "plot-dot hollow": legend.hollow } : keys).map(([mark, words]) => (
        <span key={mark}>
          <span class={mark} />
          {words}
        </span>
      ))}
    </p>
  );
}
