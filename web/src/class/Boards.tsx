import { useEffect, useState } from "preact/hooks";
import type { ClassState } from "../link/protocol";
import { Choice } from "../ui/fields";
import { ProjectedTables } from "./ProjectedTables";
import { Results } from "./results/Results";
import { subjectOf } from "./subject";
import { TableCard } from "./TableCard";
import type { ClassProps } from "./Teacher";
import { text } from "./text";

type Board = "tables" | "results" | "questions";

/** Turns to the tables when play starts or students get new ones, and to the results once all have finished and the
 * treatments are revealed. */
function useBoard({ tables, results, revealed }: ClassState) {
  const playing = tables.some(({ phase }) => phase === "playing");
  const cleared = tables.every(({ phase }) => phase === "lobby");
  const fitting: Board = revealed && !playing && results.length > 0 ? "results" : "tables";
  const [board, setBoard] = useState<Board>(fitting);
  useEffect(() => void (cleared && setBoard("tables")), [cleared]);
  useEffect(() => setBoard(fitting), [fitting]);
  return [board, setBoard] as const;
}

/** The three things to look at in a lesson. */
export function Boards(props: ClassProps) {
  const t = text();
  const { lesson } = props;
  const subject = subjectOf(lesson.game);
  const [board, setBoard] = useBoard(lesson);
  // The questions tell what the treatments are.
  const mayDiscuss = lesson.teacher || lesson.revealed;
  return (
    <div class={`stack class-boards showing-${board}`}>
      <Choice label={t.show} options={t.boards} value={board} onChange={setBoard} />
      {board === "tables" && !lesson.teacher && <ProjectedTables {...props} />}
      {board === "tables" && lesson.teacher && (
        <div class="class-tables">
          {lesson.tables.map((table) => (
            <TableCard key={table.table} {...props} table={table} />
          ))}
        </div>
      )}
      {board === "results" && <Results {...props} />}
      {board === "questions" && !mayDiscuss && <p class="panel">{t.discussLater}</p>}
      {board === "questions" && mayDiscuss && (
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
