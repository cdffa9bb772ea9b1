import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Art } from "../../ui/Art";
import { play } from "./sound";

/** What is happening, or wanted, now. */
export function Headline({
  eyebrow,
  title,
  children,
}: {
  eyebrow: string;
  title: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="headline">
      <div>
        <p class="headline-eyebrow">{eyebrow}</p>
        <h2 tabIndex={-1}>{title}</h2>
      </div>
      {children}
    </div>
  );
}

const BANKNOTES = [8, 62, 30, 84, 46, 18, 72, 92, 2, 54];

interface VerdictProps {
  won: boolean;
  /** All tied, and nobody gained: that gets neither the money nor the tape. */
  even?: boolean;
  title: string;
  remark: string;
  onShown: (() => void) | undefined;
}

/** The result: a shower of money for a winner, and police tape for "nobody wins". */
export function Verdict({ won, even, title, remark, onShown }: VerdictProps) {
  useEffect(() => {
    scrollTo(0, 0);
    play(even ? "deal" : won ? "win" : "trombone");
  }, []);
  useLayoutEffect(() => onShown?.(), []);
  return (
    <div class={won ? "headline verdict" : "headline verdict verdict-nobody"}>
      {won &&
        !even &&
        BANKNOTES.map((left, order) => (
          <span class="verdict-note" style={{ left: `${left}%`, "--order": order }}>
            <Art name="banknote" />
          </span>
        ))}
      <h2 tabIndex={-1}>{title}</h2>
      <p>{remark}</p>
    </div>
  );
}
