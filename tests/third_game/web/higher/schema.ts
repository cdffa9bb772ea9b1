// Made from tests/third_game/games/higher/schema.json by `make types`. Do not edit.
import type { View } from "../../../../web/src/link/protocol";

export type HigherView = View & {
  game: "higher";
  /** This seat's, or 0. */
  die: number;
};

