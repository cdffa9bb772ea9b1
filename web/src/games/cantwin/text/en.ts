import { list } from "../../../i18n/format";
import type { ReasonWords } from "../../common/screen";

/** The value is a card's number. */
const reasons: ReasonWords = {
  only_move: () => "It is your only move.",
  discard_gun: () => "This card has no number, so it can't win for you.",
  discard_bars_own: (_, card) => `Its rule would bar your own ${card}.`,
  discard_weakest: () => "It helps you least.",
  play_gun: () => "It must not be your last card, and now is a good time.",
  play_barred: (_, card) => `The ${card} bars it already, so spend it for its rule.`,
  play_bars_rival: (name, card) => `Its rule would bar ${name}'s ${card}.`,
  play_best_odds: () => "It wins most often over the deals that fit what you have seen.",
  shoot_threat: (name, card) => `${name}'s card would bar your ${card}.`,
  shoot_best_odds: (name, card) => `Without ${name}'s ${card}, you win most often.`,
  hold_fire: () => "These cards hurt your rivals more than they hurt you.",
};

export const words = {
  table: "Cards on the table",
  stacks: "Stacks",
  hand: "Your hand",
  targets: "Targets",
  beforePlay: "Before the first turn",
  goal: "Each card's rule knocks out other numbers. Survivors go on the stacks, and in the end the highest top card that no stacked rule bars wins.",
  turnOf: (turn: number, count: number) => `Turn ${turn} of ${count}`,
  inTurn: (turn: number) => `Turn ${turn}`,
  theEnd: "The end",

  dealing: "The cards are about to be dealt.",
  discardNow: "You have one card too many. Discard one.",
  othersDiscard: (names: string) => `Waiting for ${names} to discard an extra card.`,
  pickNow: "Pick a card in secret.",
  aimNow: "Shoot a card, or hold fire.",
  touchCard: "Choose a card",
  wait: "Waiting for the others",
  youPicked: (card: string) => `Picked: ${card}`,
  youDiscarded: (card: string) => `Discarded: ${card}`,
  play: (card: string) => `Play ${card}`,
  discard: (card: string) => `Discard ${card}`,
  shoot: (card: string) => `Shoot ${card}`,
  hold: "Hold fire",
  skip: "Skip",

  picked: "has picked",
  thinking: "is choosing",
  marks: {
    shot: "Shot",
    knocked_out: "Out",
    held: "Held",
    stacked: "Safe",
    barred: "Barred",
    gun: "Gun last",
    no_stack: "No stack",
    beaten: "Too low",
    won: "Wins",
  },
  emptyStack: "No stack",
  cantWin: "Can't win:",
  barredBy: (causes: string) => `Barred by ${causes}`,

  gunPreview:
    "A gun shoots one card that is revealed with it, and is then discarded. If it is your last card, you lose.",
  wouldKnockOut: (cards: string) => `Would knock out ${cards}.`,
  knocksOutNothing: "Would knock out nothing.",
  wouldBar: (cards: string) => `Would bar ${cards}.`,
  yourOwn: (numbers: string) => `your own ${numbers}`,
  more: (count: number) => `${count} more`,
  ranks: { highest: "whichever is highest", lowest: "whichever is lowest" },

  owned: (name: string, card: string) => `${name}'s ${card}`,
  cause: (card: number, rule: string) => `${card} (“${rule}”)`,
  cardsUp: "Cards up!",
  revealed: (plays: string) => `Revealed: ${plays}.`,
  holds: (name: string) => `${name} holds fire.`,
  shoots: (names: string[], card: string) => `${list(names)} ${names.length > 1 ? "shoot" : "shoots"} ${card}.`,
  knockedOut: (card: string, causes: string) => `${card} is knocked out by ${causes}.`,
  stacked: (cards: string[]) => (cards.length > 0 ? `Onto the stacks: ${list(cards)}.` : "No card survives."),
  discarded: (cards: string) => `Discarded in secret: ${cards}.`,
  handsEmpty: "The hands are empty. Now every rule in every stack counts.",
  isBarred: (card: string, causes: string) => `${card} is barred by ${causes}.`,
  endedOnGun: (name: string) => `${name} played a gun last, and loses.`,
  hasNoStack: (name: string) => `${name} has no stack, and so no number.`,
  isBeaten: (card: string) => `${card} could win, but a higher number can too.`,
  isBest: (card: string) => `${card} is the highest number that can win.`,
  winsWith: (names: string[], card: string) => `${list(names)} ${names.length > 1 ? "win" : "wins"} with ${card}!`,
  wonRemark: "The highest number that no rule bars.",
  jokes: [
    "It does say so on the box.",
    "A flawless heist. Shame about the loot.",
    "Everybody stopped everybody. Great teamwork.",
    "The bank thanks you for your custom.",
    "The getaway driver keeps the lot.",
  ],

  guide: {
    discard: "Hands must be equal, so one card goes. Choose any: this game is for learning.",
    goal: "End with the highest number that no rule forbids. Choose a card to see what it does.",
    rule: "Its rule hurts other cards, never itself. Start low, and save a high number for last.",
    reveal: "All cards turn over together. One that another card's rule names is knocked out.",
    aim: "Your gun can remove one revealed card. Choose a high number, or a rule that hurts you.",
    stack:
      "Cards that survive go on stacks. Only your top number counts, but every rule in every stack still counts at the end.",
    barred:
      "A red tag marks a card that the stacks bar: it can be played, but can't win. Unsure? The bulb gives a hint.",
    gun: "Play your gun now. Whoever plays one last loses.",
    last: "The last card. If it survives, it is your number.",
    ending: "From the highest down, each top number is checked against every rule.",
    done: "That is the whole game. Often nobody wins, and that is the joke. You are ready for a real table.",
  },
  reasons,
};

export const gentle: Partial<typeof words> = {
  aimNow: "Soak a card, or let them all stay dry.",
  shoot: (card) => `Soak ${card}`,
  hold: "Soak none",
  marks: { ...words.marks, shot: "Soaked", gun: "Pistol last" },
  gunPreview:
    "A water pistol soaks one card that is revealed with it, and is then discarded. If it is your last card, you lose.",
  holds: (name) => `${name} soaks nothing.`,
  shoots: (names, card) => `${list(names)} ${names.length > 1 ? "soak" : "soaks"} ${card}.`,
  endedOnGun: (name) => `${name} played a water pistol last, and loses.`,
  guide: {
    ...words.guide,
    aim: "Your water pistol can remove one revealed card. Choose a high number, or a rule that hurts you.",
    gun: "Play your water pistol now. Whoever plays one last loses.",
  },
};
