import { shownLanguage } from "../../../i18n/format";
import { Icon } from "../../../ui/Icon";
import type { Problem } from "../schema";
import { text } from "./text";

/** The server's English names the very word at fault, so it stays; other languages say the gist first. */
export function ProblemNote({ problem, place }: { problem: Problem; place?: string }) {
  const t = text();
  const gists: Record<string, string | undefined> = t.gists;
  const gist = shownLanguage.value !== "en" && gists[problem.code];
  return (
    <p class={`editor-note editor-${problem.level}`}>
      <Icon name={problem.level === "error" ? "warning" : "hint"} />
      <span>
        <b>{t[problem.level]}{place && ` (${place})`}: </b>
        {gist && `${gist} `}
        <span lang="en">{[problem.message, problem.fix].filter(Boolean).join("; ")}</span>
      </span>
    </p>
  );
}
