// Retells what a view holds as beats: the steps of each reveal and of the ending, each with its reason.
// The beats of a view begin with those of every earlier view of the game.
import { list } from "../../i18n/format";
import { ruleSentence } from "./cards/rule";
import { text as cardText } from "./cards/text";
import type { Arrow } from "../common/Arrows";
import { type NameOf, seatsOf } from "../common/screen";
import { text as commonText } from "../text";
import type { CantWinView, CardId, Revealed } from "./schema";
import { story, text } from "./text";
import { lootOf, numberOf, topOf } from "./view";

export type Mark = "shot" | "knocked_out" | "held" | "stacked" | "barred" | "gun" | "no_stack" | "beaten" | "won";

export interface Beat {
  kind: "reveal" | "shot" | "hold" | "knockOut" | "stack" | "tops" | "bar";
  /** From 0. The ending comes one after the last turn. */
  turn: number;
  sentence: string;
  /** For the headline, where the sentence may be too long for it. */
  brief?: string;
  /** What the guide of a first game explains here. The beat then stays until the learner goes on. */
  lesson?: string;
  marks?: [seat: number, mark: Mark][];
  arrows?: Arrow[];
}

type TurnBeat = Omit<Beat, "turn">;

export const cardAnchor = (seat: number) => `seat-${seat}`;
export const ruleAnchor = (card: number) => `rule-${card}`;

/** "7", or the word for a gun. */
export const cardLabel = (view: CantWinView, card: CardId | undefined) =>
  String(lootOf(view, card)?.number ?? cardText().gun);

export function moveInWords(view: CantWinView, move: string, nameOf: NameOf): string {
  const [verb, object] = move.split(" ");
  if (verb === "shoot") return text().shoot(nameOf(Number(object)));
  if (verb !== "play" && verb !== "discard") return text().hold;
  return text()[verb](cardLabel(view, object === "gun" ? object : Number(object)));
}

/** "4 (“Odd numbers can't win”)" for each card, as a list. Those after the first `quoted` are only numbers. */
export function causes(view: CantWinView, cards: number[] = [], quoted = cards.length): string {
  const loots = cards.flatMap((card) => lootOf(view, card) ?? []);
  return list(
    loots.map((loot, index) => (index < quoted ? text().cause(loot.number, ruleSentence(loot)) : loot.number)),
  );
}

const because = (fate: string, causes: string) => `${fate} ${story().by(causes)}.`;

function turnBeats(view: CantWinView, revealed: Revealed[], nameOf: NameOf): TurnBeat[] {
  const plays = revealed.map((play, index) => ({ ...play, seat: index + 1 }));
  const fated = (fate: Revealed["fate"]) => plays.filter((play) => play.fate === fate);
  const owned = (seat: number) => story().owned(nameOf(seat), cardLabel(view, revealed[seat - 1]?.card));

  const holds = fated("held").map(({ seat }): TurnBeat => ({
    kind: "hold",
    sentence: story().holds(nameOf(seat)),
    marks: [[seat, "held"]],
  }));
  const shots = fated("shot").map(({ seat, by = [] }): TurnBeat => ({
    kind: "shot",
    sentence: story()[by.length > 1 ? "both_shoot" : "shoots"](list(by.map(nameOf)), owned(seat)),
    marks: [[seat, "shot"]],
    arrows: by.map((shooter) => [cardAnchor(shooter), cardAnchor(seat)]),
  }));
  const knockOuts = fated("knocked_out").map(({ seat, by = [] }): TurnBeat => ({
    kind: "knockOut",
    sentence: because(story().knocked_out(owned(seat)), causes(view, by)),
    brief: because(story().knocked_out(owned(seat)), causes(view, by, by.length > 2 ? 1 : 2)),
    marks: [[seat, "knocked_out"]],
    arrows: by.map((cause) => [cardAnchor(revealed.findIndex(({ card }) => card === cause) + 1), cardAnchor(seat)]),
  }));
  const stacked = fated("stacked").map(({ seat }) => seat);
  const stack: TurnBeat = {
    kind: "stack",
    sentence: stacked.length > 0 ? story().stacked(list(stacked.map(owned))) : story().none_stacked,
    marks: stacked.map((seat) => [seat, "stacked"]),
  };

  const guns = [...holds, ...shots];
  return [
    {
      kind: "reveal",
      brief: text().cardsUp,
      sentence: plays.map(({ seat, card }) => story().reveals(nameOf(seat), cardLabel(view, card))).join(" "),
    },
    ...(view.options.guns_fire === "after" ? [...knockOuts, ...guns] : [...guns, ...knockOuts]),
    ...(fated("pending").length > 0 ? [] : [stack]),
  ];
}

/** Why a seat's game ended as it did. */
export function resultSentence(view: CantWinView, seat: number, nameOf: NameOf): string {
  const { stack, result, barred_by } = view.seats[seat - 1] ?? {};
  const owned = story().owned(nameOf(seat), cardLabel(view, topOf(stack)));
  if (result === "barred") return because(story().barred(owned), causes(view, barred_by));
  if (result === "gun") return story().ended_on_gun(nameOf(seat));
  if (result === "no_stack") return story().no_stack(nameOf(seat));
  return result === "won" ? text().isBest(owned) : text().isBeaten(owned);
}

export function seatsFromHighest(view: CantWinView): number[] {
  const number = (seat: number) => numberOf(view, topOf(view.seats[seat - 1]?.stack));
  return seatsOf(view).sort((one, other) => number(other) - number(one));
}

/** The numbers fall one by one, from the highest, until one stands. */
function endingBeats(view: CantWinView, nameOf: NameOf): TurnBeat[] {
  const empty = seatsOf(view).filter((seat) => view.seats[seat - 1]?.result === "no_stack");
  const beats: TurnBeat[] = [
    { kind: "tops", sentence: text().handsEmpty, marks: empty.map((seat) => [seat, "no_stack"]) },
  ];
  for (const seat of seatsFromHighest(view)) {
    const { result, barred_by = [] } = view.seats[seat - 1] ?? {};
    if (result !== "barred" && result !== "gun") break;
    const arrows = result === "barred" ? barred_by.map((card): Arrow => [ruleAnchor(card), cardAnchor(seat)]) : [];
    beats.push({ kind: "bar", sentence: resultSentence(view, seat, nameOf), marks: [[seat, result]], arrows });
  }
  return beats;
}

export function tellStory(view: CantWinView, nameOf: NameOf): Beat[] {
  const turns = view.turns.map((revealed) => turnBeats(view, revealed, nameOf));
  if (view.over) turns.push(endingBeats(view, nameOf));
  return turns.flatMap((beats, turn) => beats.map((beat) => ({ ...beat, turn })));
}

export function verdictSentence(view: CantWinView, nameOf: NameOf): string {
  const [winner] = view.winners;
  if (!winner) return commonText().nobodyWins;
  const card = cardLabel(view, topOf(view.seats[winner - 1]?.stack));
  return story()[view.winners.length > 1 ? "share_win" : "wins"](list(view.winners.map(nameOf)), card, "!");
}

/** The verdict, and the cards that fell in the last turn. */
export function recap(view: CantWinView, nameOf: NameOf): string {
  const fallen = (view.turns[view.turns.length - 1] ?? []).flatMap(({ card, fate }, index) =>
    fate === "shot" || fate === "knocked_out" ? story().owned(nameOf(index + 1), cardLabel(view, card)) : [],
  );
  return verdictSentence(view, nameOf) + (fallen.length > 0 ? ` ${text().fellLast(list(fallen))}` : "");
}
