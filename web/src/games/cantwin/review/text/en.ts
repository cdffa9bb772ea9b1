export const words = {
  title: "Review",
  whose: "Moves of",
  weighing: "Weighing each move…",
  notOver: "Only a finished game has a review.",
  why: "Each move's chance of winning, from what was known at the time. These are estimates, from imagined games against sensible players.",
  discard: "The discard",
  aim: (turn: string) => `${turn}, the gun`,
  played: "chosen",
  close: "within the noise",
  best: "That was the best move.",
  asGood: "The gap to the best move is within the noise.",
  hopeless: "No move had a chance.",
  cost: (points: string) => `That cost ${points} percentage points.`,
  worst: (when: string, points: string) => `Most was lost here: ${when} (${points} percentage points).`,
  flawless: "No move was worse than the best by more than the noise.",
};

export const gentle: Partial<typeof words> = { aim: (turn) => `${turn}, the water pistol` };
