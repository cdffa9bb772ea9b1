// The rest of the client reaches a game only through here.
import * as list from "game-list";
import { Refusal } from "../app/api";
import { isPassing, useFetched } from "../app/fetched";
import { text as appText } from "../app/text";
import { Loading } from "../ui/Page";
import type { ScreenProps } from "./common/screen";
import { useSending } from "./common/sending";
import type { GameModule, GameScreens } from "./game";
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
    screens: async () => ({ Screen: NoScreens }),
  };

export const aboutGame = (id: string) => gameNamed(id).about();

const fetched = new Map<string, GameScreens>();

/** Undefined until `useScreens` has fetched them. */
export const screensOf = (id: string) => fetched.get(id);

/** A room calls this from its lobby on, so that the deal waits for nothing. Gives why they have not come. */
export function useScreens(id: string): Refusal | undefined {
  const fetchScreens = async () => fetched.set(id, await gameNamed(id).screens());
  return useFetched(fetched.has(id) ? undefined : fetchScreens, [id]).refusal;
}

export function GameScreen(table: Omit<ScreenProps, "sending">) {
  const refusal = useScreens(table.view.game);
  const sending = useSending(table);
  const Screen = screensOf(table.view.game)?.Screen;
  if (Screen) return <Screen {...table} {...sending} />;
  if (refusal && !isPassing(refusal)) throw refusal; // the server has a newer client, and the page offers a reload
  return refusal ? <p role="alert">{appText().tryingAgain}</p> : <Loading />;
}
