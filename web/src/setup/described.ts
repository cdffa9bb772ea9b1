// The server says which options, presets and bots a game has (docs/formats.md). The game's folder only words them.
import { api } from "../app/api";
import { useFetched } from "../app/fetched";
import { gameNamed } from "../games";
import type { OptionWords } from "../games/game";
import type { GameDescription, GameList, OptionDescription, Options } from "../link/protocol";

let games: GameDescription[] | undefined;

/** Undefined until the server has answered. It is asked once. */
export function useDescribed(game: string): GameDescription | undefined {
  const fetchGames = async () => (games = (await api<GameList>("api/games")).games);
  useFetched(games ? undefined : fetchGames, []);
  return games?.find(({ name }) => name === game);
}

/** The server's `keys`, with their words and in the order of those. Keys that have none follow, with `plain` ones. */
export function worded<Words>(keys: string[], words: Record<string, Words> = {}, plain: (key: string) => Words) {
  const ordered = [...new Set([...Object.keys(words), ...keys])].filter((key) => keys.includes(key));
  return Object.fromEntries(ordered.map((key) => [key, words[key] ?? plain(key)]));
}

/** An option as a set-up shows it. */
export interface Field extends Omit<OptionDescription, "choices">, OptionWords {
  choices: Record<string, string>;
  /** What was chosen, unless that is what the preset would give anyway. */
  given: Options[string];
  /** The option that stands for a list of one amount. */
  sameForAll?: string;
}

export function fieldsOf({ name, options: described, presets }: GameDescription, options: Options): Field[] {
  const { about, sameForAll = {}, usualOptions: ourOptions = {} } = gameNamed(name);
  const preset = presets.find((each) => each.name === options.preset);
  const keys = described.map(({ key }) => key).filter((key) => !Object.values(sameForAll).includes(key));
  return Object.entries(worded(keys, about().options, (label): OptionWords => ({ label }))).flatMap(([key, words]) =>
    described
      .filter((option) => option.key === key)
      .map((option) => {
        const forAll = options[sameForAll[key] ?? ""];
        const chosen = options[key] ?? (forAll === undefined ? undefined : [Number(forAll)]);
        const ours = chosen === undefined ? undefined : ourOptions[key];
        const usual = ours ?? preset?.options[key] ?? option.default;
        return {
          ...option,
          ...words,
          choices: worded(option.choices ?? [], words.choices, String),
          default: usual,
          given: chosen === usual ? undefined : chosen,
          sameForAll: sameForAll[key],
        };
      }),
  );
}

/** The options that a new room or class starts from. */
export const usualOptions = (game: string): Options => ({ ...gameNamed(game).usualOptions });

/** The options that stand outside "House rules". */
export const isBasic = ({ key }: Field) => key === "preset" || key === "clock";
