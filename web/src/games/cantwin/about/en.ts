import type { About } from "../../game";

export const words = {
  title: "You Can't Win",
  size: "3–10 players · cards",
  pitch: "The highest number wins, but every card says which numbers can't. Often nobody does.",
  steps: [
    "Each turn, everybody picks a card in secret.",
    "Every card has a rule that knocks out other numbers. If yours survives, it tops your stack.",
    "In the end, the highest top card that no stacked rule bars wins.",
  ],
  byline: "You Can't Win is by Talen Lee.",
  options: {
    guns_fire: {
      label: "Guns fire",
      choices: { before: "Before knock-outs", after: "After" },
      why: {
        before: "A card that is hit knocks nobody out.",
        after: "Only a card that survives can be hit.",
      },
    },
  },
  refusals: {
    already_picked: "You have picked already, and a pick is final.",
    discards_first: "Play starts when all discards are made.",
    no_discard: "You have nothing to discard.",
    guns_first: "This turn is not over yet.",
    no_gun: "You have nothing to aim now.",
    not_in_hand: "That card is not in your hand.",
    bad_target: "You can't aim there.",
  },
  page: ["Make a deck", "Edit, test, play and print cards"],
} satisfies About;

export const gentle = {
  options: { guns_fire: { ...words.options.guns_fire, label: "Water pistols are used" } },
};
