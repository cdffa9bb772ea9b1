import { useEffect, useState } from "preact/hooks";
import type { ClassState } from "../link/protocol";
import { peopleIn } from "../room/context";
import { Choice } from "../ui/fields";
import { Comparison } from "./Comparison";
import { subjectOf } from "./subject";
import { TableCard } from "./TableCard";
import type { ClassProps } from "./Teacher";
import { text } from "./text";

type Board = "tables" | "results" | "questions";

export const studentCount = (lesson: ClassState) =>
  peopleIn(lesson).filter((person) => !person.bot && !person.gone).length;

/** Turns to the tables when play starts, and to the results when the last table has finished. After a
 * rehearsal the projector stays with the tables, where it shows how to join. */
function useBoard({ tables, results, teacher }: ClassState) {
  const playing = tables.some((table) => table.phase === "playing");
  const fitting: Board =
    !playing && results.some((result) => teacher || result.bots < result.players) ? "results" : "tables";
  const [board, setBoard] = useState<Board>(fitting);
  useEffect(() => setBoard(fitting), [fitting]);
  return [board, setBoard] as const;
}

/** The three things to look at in a lesson. None holds a secret. */
export function Boards(props: ClassProps) {
  const t = text();
  const { lesson } = props;
  const subject = subjectOf(lesson.game);
  const [board, setBoard] = useBoard(lesson);
  return (
    <div class={`stack class-boards showing-${board}`}>
      <Choice label={t.show} options={t.boards} value={board} onChange={setBoard} />
      {board === "tables" && (
        <div class="class-tables">
          {lesson.tables.map((table) => (
            <TableCard key={table.table} {...props} table={table} />
          ))}
        </div>
      )}
      {board === "results" && <Comparison subject={subject} results={lesson.results} />}
      {board === "questions" && (
        <section class="panel stack class-questions" aria-label={t.boards.questions}>
          <ol class="steps plain">
            {subject.questions.map((question) => (
              <li key={question}>{question}</li>
            ))}
          </ol>
          <p class="hint">{subject.afterword}</p>
        </section>
      )}
    </div>
  );
}
