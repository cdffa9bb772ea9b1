// The rest of the client reaches a game only through here.
import * as list from "game-list";
import { Refusal } from "../app/api";
import type { ScreenProps } from "./common/screen";
import { useSending } from "./common/sending";
import type { GameModule } from "./game";
import { text } from "./text";

export const GAMES = Object.values<GameModule>(list) as [GameModule, ...GameModule[]];

const NoScreens = () => <p role="alert">{text().noScreens}</p>;

/** A server may have a game that this client has not: it gets its name, and a screen that says so. */
export const gameNamed = (id: string): GameModule =>
  GAMES.find((game) => game.id === id) ?? {
    id,
    about: () => ({ title: id, size: "", pitch: "", steps: [], byline: "", options: {} }),
    rules: () => Promise.reject(new Refusal("not_found")),
    pieces: () => [],
    usualBots: [],
    Screen: NoScreens,
  };

export const aboutGame = (id: string) => gameNamed(id).about();

export function GameScreen(table: Omit<ScreenProps, "sending">) {
  const { Screen } = gameNamed(table.view.game);
  return <Screen {...table} {...useSending(table)} />;
}
