// On a slow link, the button that made a move says that the move is on its way.
import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { TableProps } from "../../room/table";
import { Button } from "../../ui/Button";
import { text } from "../text";

/** A good link has answered by then, and nothing flickers. */
const NOTICEABLE_MS = 150;

/** The same `move` and `ready`, and which of them have been waiting for their answer noticeably long. */
export function useSending({ move, ready }: Pick<TableProps, "move" | "ready">) {
  const [slow, setSlow] = useState<{ line: string }[]>([]);
  const follow = async <Answer,>(line: string, answer: Answer | Promise<Answer>) => {
    const sent = { line };
    const timer = setTimeout(() => setSlow((others) => [...others, sent]), NOTICEABLE_MS);
    const answered = await answer;
    clearTimeout(timer);
    setSlow((all) => all.filter((other) => other !== sent));
    return answered;
  };
  return {
    sending: slow.map(({ line }) => line),
    move: (line: string) => follow(line, move(line)),
    ready: () => follow("ready", ready()),
  };
}

export const hasVerb = (moves: string[], ...verbs: string[]) =>
  moves.some((move) => verbs.includes(move.split(" ")[0] ?? ""));

export const MoveButton = ({ sending, ...button }: ComponentProps<typeof Button> & { sending: boolean }) =>
  sending ? (
    <Button {...button} disabled aria-busy>
      {text().sending}
    </Button>
  ) : (
    <Button {...button} />
  );
