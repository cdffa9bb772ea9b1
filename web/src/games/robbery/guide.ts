// What the guide of a first game says. The bots bring each rule about: see src/games/robbery/bots/lesson.c.
import { useRef, useState } from "preact/hooks";
import type { ScreenProps } from "../common/screen";
import { useWatched } from "../common/useWatched";
import type { RobberyView, TableEvent } from "./schema";
import { text } from "./text";
import { livingSeats, type Pile, SLIPS } from "./view";

type Rule = keyof ReturnType<typeof text>["lessons"];

const READING_MS_A_LETTER = 50;

function rulesAtWork(event: TableEvent, view: RobberyView): Rule[] {
  const isOwn = event.seat === view.seat;
  switch (event.verb) {
    case "claim":
      return !isOwn && SLIPS.weapon.includes(event.slip) ? ["secret"] : [];
    case "offer":
      return ["payout"];
    case "show":
      return event.slip === "knife" ? ["reach"] : [];
    case "coin":
      return event.hit ? ["rightCall"] : ["wrongCall"];
    case "shoot":
      return event.side ? [] : ["secretShot", "dropped"];
    case "take":
      return isOwn ? ["armed"] : ["grabbed"];
    default:
      return [];
  }
}

export interface Lesson {
  words: string;
  next: () => void;
}

/**
 * Each rule once, as it first comes into play. None gives way to later events before it has been in sight for long
 * enough to be read. A screen that has just opened starts at the latest, since the bots wait while nobody is there.
 */
export function useLesson({ view, guided }: ScreenProps<RobberyView>, inSight: boolean): Lesson | undefined {
  const met = useRef(new Map<Rule, number>()).current;
  for (const event of guided && view.seat > 0 ? view.events : [])
    for (const rule of rulesAtWork(event, view)) if (!met.has(rule)) met.set(rule, event.n);
  const lessons = [...met];

  const [at, setAt] = useState(view.over ? met.size : lessons.filter(([, n]) => n < Math.max(...met.values())).length);
  const [read, setRead] = useState<Rule>();
  const [rule, n = 0] = lessons[at] ?? [];
  const words = rule && text().lessons[rule];
  const next = () => setAt(at + 1);
  const isOutdated = at + 1 < lessons.length || view.events.some((event) => event.n > n);
  useWatched(rule, words && inSight ? words.length * READING_MS_A_LETTER : undefined, () => setRead(rule));
  useWatched(rule, words && read === rule && isOutdated ? 0 : undefined, next);
  return words ? { words, next } : undefined;
}

/** What to do now. It follows what is public, so that it is the same for the unarmed. */
export function guideTip(view: RobberyView, seen: Pile[], isReady: boolean): string | undefined {
  const { guide } = text();
  const own = view.seats[view.seat - 1];
  if (!own?.alive) return undefined;
  if (!view.weapon) {
    if (isReady) return undefined;
    if (own.claims.job ?? own.proven.job) return guide.ready;
    return seen.includes("job") ? guide.claim : guide.job;
  }
  if (livingSeats(view).length === 1) return guide.alone;
  if (view.legal.some((move) => move.startsWith("take"))) return guide.grab;
  if (own.backs) return guide.agree;
  const justDrawn = view.events[view.events.length - 1]?.verb === "weapons";
  return justDrawn && !seen.includes("weapon") ? guide.weapon : guide.offer;
}
