// All tables on one screen, in the largest type that fits.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ClassTable } from "../link/protocol";
import { shownName } from "../room/context";
import { text as roomText } from "../room/text";
import { classes } from "../ui/classes";
import { listedAt, statusOf } from "./progress";
import { TableClock } from "./TableCard";
import type { ClassProps } from "./Teacher";
import { text } from "./text";
import { treatmentColour, treatmentName } from "./treatments";

const SIZES_IN_REM = [1.8, 1.6, 1.45, 1.3, 1.2, 1.1, 1, 0.92, 0.85, 0.78, 0.72, 0.66, 0.6, 0.55, 0.5];

const columnsFor = (tables: number) => (tables <= 3 ? tables : Math.ceil(Math.sqrt(tables)));

function fitType(grid: HTMLElement) {
  const overflows = (card: Element) => card.scrollHeight > card.clientHeight || card.scrollWidth > card.clientWidth;
  for (const size of SIZES_IN_REM) {
    grid.style.fontSize = `${size}rem`;
    if (!Array.from(grid.children).some(overflows)) return;
  }
}

const presentAt = (table: ClassTable) => listedAt(table).filter(({ gone }) => !gone);

export function ProjectedTables(props: ClassProps) {
  const { lesson } = props;
  const { tables } = lesson;
  const grid = useRef<HTMLDivElement>(null);
  const fit = () => grid.current && fitType(grid.current);
  const words = tables.map((table) => [table.treatment, statusOf(lesson, table), presentAt(table).map(shownName)]);
  useLayoutEffect(() => void fit(), [words.join(), text()]);
  useLayoutEffect(() => {
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, []);

  return (
    <div ref={grid} class="class-wall" style={{ "--columns": columnsFor(tables.length) }}>
      {tables.map((table) => (
        <section
          key={table.table}
          class={`panel class-table ${treatmentColour(lesson, table.treatment)}`}
          aria-label={roomText().table(table.table)}
        >
          <div class="lobby-heading">
            <h2>{roomText().table(table.table)}</h2>
            {table.treatment && <bdi class="class-treatment-name">{treatmentName(lesson, table.treatment)}</bdi>}
          </div>
          {table.phase !== "lobby" && (
            <div class="lobby-heading class-status">
              <p class="muted">{statusOf(lesson, table)}</p>
              <TableClock {...props} table={table} />
            </div>
          )}
          <ol class="plain class-names">
            {presentAt(table).map((person) => (
              <li key={person.id} class={classes((person.away ?? person.observer) && "muted")}>
                <bdi>{shownName(person)}</bdi>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
