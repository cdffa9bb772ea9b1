import { shownLanguage } from "../../../i18n/format";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import type { Problem } from "../schema";
import { text } from "./text";

/** The server's English names the very word at fault, so it stays; other languages say the gist first. */
export function ProblemNote({ problem, inFile }: { problem: Problem; inFile?: boolean }) {
  const t = text();
  const gists: Record<string, string | undefined> = t.gists;
  const gist = shownLanguage.value !== "en" && gists[problem.code];
  return (
    <p class={`editor-note editor-${problem.level}`}>
      <Icon name={problem.level === "error" ? "warning" : "hint"} />
      <span>
        <b>{t[problem.level]}{inFile && problem.row && ` (${t.cell(problem.row, problem.column)})`}: </b>
        {gist && `${gist} `}
        <span lang="en">{[problem.message, problem.fix].filter(Boolean).join("; ")}</span>
      </span>
    </p>
  );
}

/** What was found in a file or a paste. It stays until the designer has seen to it. */
export function Doubts({ doubts, onSettle }: { doubts: Problem[]; onSettle: () => void }) {
  return (
    <>
      {doubts.map((problem) => <ProblemNote problem={problem} inFile />)}
      <Button icon="check" class="editor-settle" onClick={onSettle}>{text().settle}</Button>
    </>
  );
}
