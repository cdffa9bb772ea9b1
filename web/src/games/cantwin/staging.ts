// The view is always the present. Staging lets the screen lag behind it, beat by beat, and never holds up a move.
import { useEffect, useState } from "preact/hooks";
import type { ScreenProps } from "../common/screen";
import { type Sound, useSound } from "../common/sound";
import { useWatched } from "../common/useWatched";
import type { CantWinView, CardId } from "./schema";
import type { Beat, Mark } from "./story";
import { topOf } from "./view";

/** In milliseconds: at leisure, and while the table is already a turn or a game ahead. */
const PACE: Record<Beat["kind"], [leisurely: number, behind: number, sound?: Sound]> = {
  reveal: [1600, 900, "flip"],
  hold: [1200, 700],
  shot: [2000, 1400, "shot"],
  knockOut: [2800, 1600, "knock"],
  stack: [1200, 600, "tick"],
  tops: [2000, 900, "flip"],
  bar: [2800, 1400, "knock"],
};
/** More beats of one kind than this in a turn go faster, so that a massacre does not drag. */
const MOST_AT_LEISURE = 2;
const HURRY = 0.65;

/**
 * `beat` is undefined once the screen has caught up, unless it is held. Only the player leaves beats out: by `skip`, or in a replay by
 * the next step; and no lesson is left out. What happened before the screen opened is not staged, unless the pacing
 * asks for it, or the latest turn has a lesson.
 */
export function useStaging({ view, replay, pacing }: ScreenProps<CantWinView>, beats: Beat[]) {
  const newest = beats.findIndex(({ turn }) => turn === view.turns.length - 1);
  const lessonAfter = (index: number) => {
    const found = beats.findIndex(({ lesson }, each) => lesson && each > index);
    return found < 0 ? beats.length : found;
  };
  const [finished, setFinished] = useState(
    pacing?.fromStart ? 0 : pacing?.held ? Math.max(0, newest) : lessonAfter(newest - 1),
  );
  const at = replay ? Math.max(finished, newest) : finished;
  const beat = beats[at];
  const [leisurely = 0, behind, sound] = beat ? PACE[beat.kind] : [];
  const alike = beats.filter(({ kind, turn }) => kind === beat?.kind && turn === beat.turn).length;
  const pace = at < newest || pacing?.hurried ? behind : leisurely * (alike > MOST_AT_LEISURE ? HURRY : 1);
  const next = () => setFinished(at + 1);

  useSound(sound, beat && at);
  useWatched(at, beat && !beat.lesson ? pace : undefined, next);
  useEffect(() => {
    // A player who was reading the stacks would miss it.
    if (beat?.kind === "reveal") scrollTo(0, 0);
  }, [beat && at]);

  const resting = !beat && pacing?.held && !view.over ? beats[beats.length - 1] : undefined;
  const skip = () => setFinished(lessonAfter(at));
  return { beat: beat ?? resting, moving: Boolean(beat), shown: beats.slice(0, at + 1), next, skip };
}

/** What lies on the felt before a seat. */
export interface Place {
  card?: CardId | "face down";
  mark?: Mark;
}

export function placesOnFelt(view: CantWinView, shown: Beat[], beat: Beat | undefined): Place[] {
  if (!beat && view.over) return view.seats.map(({ stack, result }) => ({ card: topOf(stack), mark: result }));
  if (!beat && view.phase !== "aim")
    return view.seats.map((_, index) =>
      view.phase === "pick" && !view.awaited.includes(index + 1) ? { card: "face down" } : {},
    );

  const turn = beat?.turn ?? view.turns.length - 1;
  const marks = new Map(shown.flatMap((each) => (each.turn === turn && each.marks) || []));
  return view.seats.map(({ stack }, index) => ({
    card: view.turns[turn]?.[index]?.card ?? topOf(stack),
    mark: marks.get(index + 1),
  }));
}

/** The view with the stacks as they stood at this beat, so that they don't give the reveal away. */
export function viewAt(view: CantWinView, beat: Beat | undefined): CantWinView {
  if (!beat) return view;
  const toCome = view.turns.slice(beat.turn + (beat.kind === "stack" ? 1 : 0));
  const early = toCome.flat().map(({ card }) => card);
  const settled = (cards: number[]) => cards.filter((card) => !early.includes(card));
  return {
    ...view,
    barred: view.barred.map(({ card, by }) => ({ card, by: settled(by) })),
    seats: view.seats.map((seat) => ({ ...seat, stack: settled(seat.stack), barred_by: [], result: undefined })),
  };
}
