import type { Section } from "../../game";

const ARMS = { gun: "gun", knife: "knife", weapon: "weapon", Weapons: "Weapons", attack: "attack" };
const PRANKS = { gun: "water pistol", knife: "pie", weapon: "prank", Weapons: "Pranks", attack: "splash" };

const sections = ({ gun, knife, weapon, Weapons, attack }: typeof ARMS): Section[] => [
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

const credits =
  "The Robbery was published in 2021 as a student project of Northeastern University's Experimental Game Design course.";

export const en = { words: { sections: sections(ARMS), credits }, gentle: { sections: sections(PRANKS) } };
