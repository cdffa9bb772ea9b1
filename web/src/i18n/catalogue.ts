// Each feature keeps its interface text in text/{en,es,de}.ts. English comes with the feature, and the other
// languages are fetched when chosen. They have the type of the English, so a missing key does not compile.
import { type Language, prefersGentle, settings } from "../app/settings";
import { Store } from "../app/store";
import type * as spanish from "./es";

type Translation = typeof spanish;

interface Edition<Words> {
  words: Words;
  /** What the wording without violence says instead. */
  gentle?: object;
}

const FETCHERS: Record<Exclude<Language, "en">, () => Promise<Translation>> = {
  es: () => import("./es"),
  de: () => import("./de"),
};

const fetched: Partial<Record<Language, Translation>> = {};

/** Whether the room or the replay that is open asks for the wording without violence. */
export const roomIsGentle = new Store(false);
export const isGentle = () => roomIsGentle.value || prefersGentle();

/** Returns a function that gives a feature's words in the player's language and wording. */
export function catalogue<Feature extends keyof Translation>(feature: Feature, english: Translation[Feature]) {
  return (): Translation[Feature]["words"] => {
    const edition: Edition<Translation[Feature]["words"]> = fetched[settings.value.language]?.[feature] ?? english;
    return isGentle() ? { ...edition.words, ...edition.gentle } : edition.words;
  };
}

/** A language that can't be had leaves the page in English. */
export async function fetchLanguage(language: Language): Promise<void> {
  if (language !== "en") fetched[language] ??= await FETCHERS[language]().catch(() => undefined);
}
