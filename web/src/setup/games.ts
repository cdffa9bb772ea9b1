import type { GameId } from "../room/table";

export const GAMES: GameId[] = ["cant-win", "robbery"];

/** The bots that a host may seat, the usual one first. */
export const BOT_LEVELS = {
  "cant-win": ["normal", "easy", "strong", "random"],
  robbery: ["normal", "easy", "strong", "peacemaker", "haggler", "opportunist", "fearful", "random"],
} as const;

/** Whom one tap seats. The shipped deck is tuned for five players. */
export const USUAL_BOTS: Record<GameId, string[]> = {
  "cant-win": ["easy", "easy", "normal", "normal"],
  robbery: ["peacemaker", "haggler", "opportunist", "fearful"],
};
