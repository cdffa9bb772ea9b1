import type { Section } from "../../game";

const ARMS = { gun: "gun", shoot: "shoot", shot: "shot" };
const PRANKS = { gun: "water pistol", shoot: "soak", shot: "soaked" };

const sections = ({ gun, shoot, shot }: typeof ARMS): Section[] => [
  {
    title: "Setting up",
    points: [
      `There are 20 loot cards and two ${gun}s. A loot card has a number, and a rule that names other cards that can't win. With three or four players, only one ${gun} is used.`,
      "All the cards are dealt. Whoever has more than the shortest hand discards one.",
      {
        ruling:
          "Three to ten can play, and four to seven is best. Chance decides who is dealt first. You choose your discard, and it stays secret until the end.",
      },
    ],
  },
  {
    title: "A turn",
    points: [
      "Everybody picks a card in secret, and a pick is final. All are revealed together.",
      `Whoever revealed a ${gun} may ${shoot} one card, which is discarded. The ${gun} is discarded either way.`,
      {
        ruling: `The target is a loot card that someone else revealed this turn. Two ${gun}s choose in secret and act together. They go before the knock-outs, so a ${shot} card's rule does nothing; an option reverses that order.`,
      },
      "A card is knocked out if the rule of another card revealed this turn names it. It happens all at once, so a card that is knocked out still knocks others out. Rules from earlier turns knock out nothing.",
      { ruling: "Cards that are already in a stack are safe." },
      "If your card survives, it goes on top of your stack. It covers the number below, but every rule below stays in force.",
    ],
  },
  {
    title: "Who wins",
    points: [
      "When the hands are empty, your number is the top of your stack. It is barred if the rule of any other card in any stack names it, your own buried cards included.",
      `With no stack you have no number, and if your last card was a ${gun} you lose. The highest number left wins. Often there is none, and that is the joke.`,
      {
        ruling: `The stack of someone who ended on a ${gun} still counts against the others. A rule never names its own card. Equal numbers share the win.`,
      },
      {
        ruling:
          "“Highest” and “lowest” are judged among the cards of the turn, and at the end among the tops of the stacks. The rule's own card counts, but is spared.",
      },
    ],
  },
];

const credits =
  "You Can't Win is a card game by Talen Lee. Its rulebook does not list the cards, so the deck here is our own design.";

export const en = { words: { sections: sections(ARMS), credits }, gentle: { sections: sections(PRANKS) } };
