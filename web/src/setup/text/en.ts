import { number, plural } from "../../i18n/format";

export const words = {
  game: "Game",
  pitch: {
    "cant-win": "The highest number wins, but every card says which numbers can't. Often nobody does.",
    robbery: "Talk until all agree how to split the money. Somebody may be hiding something.",
  },
  cantWinSteps: [
    "Each turn, everybody picks a card in secret.",
    "Every card has a rule that knocks out other numbers. If yours survives, it tops your stack.",
    "In the end, the highest top card that no stacked rule bars wins.",
  ],
  robberySteps: [
    "You draw two secret slips: how your job went, and maybe a weapon. Lying is allowed.",
    "There are no turns. Offer a split of the money, or back someone else's.",
    "When everybody left backs one offer, the largest share wins.",
  ],

  gunsFire: "Guns fire",
  gunsFireWhen: { before: "Before knock-outs", after: "After" },
  gunsFireWhy: { before: "A card that is hit knocks nobody out.", after: "Only a card that survives can be hit." },
  ownDeck: "With this room's own deck.",

  preset: "Version",
  presets: { peaceful: "Peaceful", stakes: "Stakes", standard: "Standard" },
  presetWhy: {
    peaceful: "One gun. All the money goes back.",
    stakes: "One gun. The richest keeps their share.",
    standard: "A gun and a knife. The richest keeps their share.",
  },
  clock: "Time to agree",
  clockWhy: "If it runs out, nobody wins.",
  duration: (seconds: number) =>
    !seconds ? "No limit" : seconds % 60 ? `${seconds} seconds` : plural(seconds / 60, "# minute", "# minutes"),
  moreOptions: "House rules",
  usual: "As usual",
  guns: "Guns",
  knives: "Knives",
  slips: "Slips in each pile",
  failures: "Failed jobs",
  bank: "Money from the bank",
  stakes: "Each seat's stake",
  stakesWhy: "One amount for each seat, which also fixes the number of players. A single amount is for all.",
  stakesRead: (stakes: number[]) =>
    `${stakes.length > 1 ? `${stakes.length} seats` : "Every seat"}: ${stakes.map((stake) => number(stake)).join(" + ")}`,
  no: "No",
  unreadable: {
    notWhole: "Type whole amounts in digits, such as 25 or 1000.",
    ambiguous:
      "That can be read in two ways: a comma or space may end an amount or stand inside one. Put a semicolon between amounts, as in 1000; 1500.",
  },
  problems: {
    range: (least, most) => `Type a whole number from ${least} to ${most}.`,
    count: (least, most) => `Give one amount for each of ${least} to ${most} seats.`,
    weapons: (_, most) => `That takes more slips than the ${most} in a pile.`,
    pot: (least, most) => `The stakes and the bank's money must add up to between ${least} and ${most}.`,
  } as Record<string, (least: string, most: string) => string>,
  otherProblem: "The game can't be played with this.",
  payout: {
    label: "The money",
    options: { "": "As the version says", richest: "The richest keeps their share", returned: "All goes back" },
  },
  ties: { label: "A tie for the largest share", options: { "": "All who tie win", nobody: "Nobody wins" } },
  knife_reach: {
    label: "Neighbours are",
    options: { "": "The nearest players still in", seat: "Only the next chairs" },
  },
  fumbler: "Whoever fumbles may grab it back",

  levels: {
    normal: { name: "Normal", about: "A fair opponent." },
    easy: { name: "Easy", about: "Sensible, and good for a first game." },
    strong: { name: "Strong", about: "Plays to win." },
    peacemaker: { name: "Peacemaker", about: "Wants a fair deal, and soon." },
    haggler: { name: "Haggler", about: "Asks for more, and gives ground slowly." },
    opportunist: { name: "Opportunist", about: "Bluffs, and takes any chance that pays." },
    fearful: { name: "Fearful", about: "Acts first against whoever seems a threat." },
    random: { name: "Random", about: "Has no idea what it is doing." },
  },
};

export const gentle = {
  robberySteps: [
    "You draw two secret slips: how your job went, and maybe a prank. Lying is allowed.",
    ...words.robberySteps.slice(1),
  ],
  gunsFire: "Water pistols are used",
  presetWhy: {
    peaceful: "One water pistol. All the money goes back.",
    stakes: "One water pistol. The richest keeps their share.",
    standard: "A water pistol and a pie. The richest keeps their share.",
  },
  guns: "Water pistols",
  knives: "Pies",
};
