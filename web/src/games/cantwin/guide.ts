import type { Beat } from "./story";
import { text } from "./text";
import type { CantWinView } from "./view";

/** What the guide of a first game says now: each rule at the moment that it matters. */
export function guideTip(view: CantWinView, beat: Beat | undefined, touched: boolean): string | undefined {
  const { guide } = text();
  const turnsLeft = view.turn_count - view.turn;
  if (view.over) return beat ? guide.ending : guide.done;
  if (view.legal.includes("hold")) return guide.aim;
  if (beat) return beat.turn === 0 ? guide.reveal : undefined;
  if (view.legal.length === 0) return undefined;
  if (view.phase === "discard") return guide.discard;
  if (view.turn === 1) return touched ? guide.rule : guide.goal;
  if (turnsLeft === 1 && view.hand.includes("gun")) return guide.gun;
  if (touched) return undefined;
  if (view.turn === 2) return guide.stack;
  return turnsLeft === 0 ? guide.last : guide.barred;
}
