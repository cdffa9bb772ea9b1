// What the guide of a first game says: each rule at the moment that it matters.
// The deal that brings each about is in src/games/cantwin/bots/lesson.c.
import type { CantWinView } from "./schema";
import type { Beat } from "./story";
import { text } from "./text";
import { lootOf, topOf } from "./view";

type Rule = keyof ReturnType<typeof text>["lessons"];

function rulesAtWork(view: CantWinView, { kind, turn, marks = [] }: Beat): (Rule | false)[] {
  const plays = view.turns[turn] ?? [];
  const [seat = 0, mark] = marks[0] ?? [];
  switch (kind) {
    case "knockOut": {
      const causes = plays.filter(({ card }) => plays[seat - 1]?.by?.some((cause) => cause === card));
      return ["knockOut", causes.some(({ fate }) => fate === "knocked_out") && "allAtOnce"];
    }
    case "stack": {
      const earlier = view.turns.slice(0, turn);
      const stacked = earlier.flat().filter(({ fate }) => fate === "stacked");
      const named = stacked.flatMap(({ card }) => lootOf(view, card)?.bars ?? []);
      return [
        marks.length > 0 && "stack",
        marks.some(([each]) => earlier.some((past) => past[each - 1]?.fate === "stacked")) && "covers",
        marks.some(([each]) => named.some((card) => card === plays[each - 1]?.card)) && "oldRule",
      ];
    }
    case "bar": {
      if (mark === "gun") return ["gunLast"];
      const { stack = [], barred_by = [] } = view.seats[seat - 1] ?? {};
      const tops = view.seats.map((each) => topOf(each.stack));
      return [
        barred_by.some((card) => !tops.includes(card)) && "buried",
        barred_by.some((card) => stack.includes(card)) && "ownRule",
      ];
    }
    default:
      return [kind !== "hold" && kind];
  }
}

/** Gives each rule's words to the first beat that shows it. */
export function withLessons(view: CantWinView, beats: Beat[]): Beat[] {
  const taught = new Set<Rule>();
  return beats.map((beat) => {
    const rules = rulesAtWork(view, beat).flatMap((rule) => (rule && !taught.has(rule) ? rule : []));
    for (const rule of rules) taught.add(rule);
    return { ...beat, lesson: rules.map((rule) => text().lessons[rule]).join(" ") };
  });
}

/** Between the reveals. */
export function guideTip(view: CantWinView, touched: boolean): string | undefined {
  const { guide } = text();
  const turnsLeft = view.turn_count - view.turn;
  if (view.over) return guide.done;
  if (view.legal.includes("hold")) return guide.aim;
  if (view.legal.length === 0) return undefined;
  if (view.phase === "discard") return guide.discard;
  if (view.turn === 1) return touched ? guide.rule : guide.goal;
  if (turnsLeft === 1 && view.hand.includes("gun")) return guide.gun;
  if (touched) return undefined;
  return turnsLeft === 0 ? guide.last : guide.barred;
}
