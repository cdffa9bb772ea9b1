import type { Section } from "../section";

const ARMS = {
  gun: "gun",
  knife: "knife",
  weapon: "weapon",
  Weapons: "Weapons",
  shoot: "shoot",
  shot: "shot",
  attack: "attack",
};
const PRANKS = {
  gun: "water pistol",
  knife: "pie",
  weapon: "prank",
  Weapons: "Pranks",
  shoot: "soak",
  shot: "soaked",
  attack: "splash",
};

const cantWin = ({ gun, shoot, shot }: typeof ARMS): Section[] => [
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

const robbery = ({ gun, knife, weapon, Weapons, attack }: typeof ARMS): Section[] => [
  {
    title: "Setting up",
    points: [
      "Everybody draws a job slip: success or failure. It changes nothing in the rules, and is there to argue with.",
      `The money goes on the table. Then everybody draws a second slip: a ${gun}, a ${knife} or nothing. Some slips may stay undrawn.`,
      "From then on there are no turns. Anybody may act at any time, and whoever is first counts.",
      { ruling: "Two to twelve can play. The money is play money." },
    ],
  },
  {
    title: "Talking",
    points: [
      "You may claim anything about your slips. To the others, a lie looks just like the truth.",
      "You may show a slip, which proves it.",
      { ruling: "Chat has no effect on the rules." },
    ],
  },
  {
    title: Weapons,
    points: [
      `A ${gun} reaches anybody. A ${knife} reaches a neighbour.`,
      {
        ruling:
          "A neighbour is the nearest player on either side who is still in. An option lets empty chairs block the way.",
      },
      `Your ${weapon} is secret until you truthfully claim it, show it or use it. A secret ${attack} always puts its target out.`,
      `With a known ${weapon} you call heads or tails. Call right, and the target is out. Call wrong, and you drop it on the table.`,
      `Whoever is out drops everything, makes no more moves and can't talk to the rest. A dropped ${weapon} goes to the first who grabs it, but not to the one who put its holder out.`,
      {
        ruling:
          "You may grab back what you fumbled, and you may hold several. Those who are out learn no secrets before the end.",
      },
    ],
  },
  {
    title: "The deal",
    points: [
      "The game ends when everybody who is still in agrees on a split. The largest share wins and is kept. The rest goes back to where it came from.",
      {
        ruling:
          "You agree by backing an offer. You have one offer at a time, and back one at a time. A new offer loses the backers of your old one, and all offers are cleared when somebody goes out.",
      },
      {
        ruling:
          "All who tie for the largest share win, but a share of nothing wins nothing. Money goes back in proportion to what each put in. If a clock is set and runs out, nobody wins.",
      },
    ],
  },
  {
    title: "Three versions",
    points: [
      `Peaceful has one ${gun}, and all the money goes back. Stakes lets the richest keep their share. Standard adds a ${knife}.`,
      `The game's designer tried all three, hoping that ${weapon}s would be bargaining chips, and found that players used them first, out of fear.`,
    ],
  },
];

export const words = {
  sections: { "cant-win": cantWin(ARMS), robbery: robbery(ARMS) },
  ruling: "Our ruling",
  rulingMeans: "marks a point on which the rulebook is silent, and Divvy decided.",
  creditsTitle: "Credits",
  credits: {
    "cant-win":
      "You Can't Win is a card game by Talen Lee. Its rulebook does not list the cards, so the deck here is our own design.",
    robbery:
      "The Robbery was published in 2021 as a student project of Northeastern University's Experimental Game Design course.",
  },
  source: "Read the original.",
  unofficial: "Divvy is unofficial, and these rules are in our own words.",
  tryIt: "Try a guided game",
};

export const gentle = { sections: { "cant-win": cantWin(PRANKS), robbery: robbery(PRANKS) } };
