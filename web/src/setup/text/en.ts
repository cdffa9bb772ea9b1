import { plural } from "../../i18n/format";

export const words = {
  game: "Game",

  deck: "Deck",
  keepDeck: "This room's own deck",
  ownDeck: "With this room's own deck.",

  duration: (seconds: number) =>
    !seconds ? "No limit" : seconds % 60 ? `${seconds} seconds` : plural(seconds / 60, "# minute", "# minutes"),
  moreOptions: "House rules",
  usual: "As usual",
  amountsRead: (count: number, amounts: string) => `${count > 1 ? `${count} seats` : "Every seat"}: ${amounts}`,
  yes: "Yes",
  no: "No",
  unreadable: {
    notWhole: "Type whole amounts in digits, such as 25 or 1000.",
    ambiguous:
      "That can be read in two ways: a comma or space may end an amount or stand inside one. Put a semicolon between amounts, as in 1000; 1500.",
  },
  problems: {
    range: (least: string, most: string) => `Type a whole number from ${least} to ${most}.`,
    count: (least: string, most: string) => `Give one amount for each of ${least} to ${most} seats.`,
  },
  otherProblem: "The game can't be played with this.",

  levels: {
    normal: { name: "Normal", about: "A fair opponent." },
    easy: { name: "Easy", about: "Sensible, and good for a first game." },
    strong: { name: "Strong", about: "Plays to win." },
    random: { name: "Random", about: "Has no idea what it is doing." },
  },
};
