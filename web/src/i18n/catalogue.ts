// Each feature keeps its interface text in text/{en,es,de}.ts. English comes with the feature, and the other
// languages are fetched when chosen. They have the type of the English, so a missing key does not compile.
import { useLayoutEffect, useState } from "preact/hooks";
import { importer, keepFetching } from "../app/fetched";
import { type Language, prefersGentle, settings } from "../app/settings";
import { Store, useStore } from "../app/store";
import type * as spanish from "./es";
import { shownLanguage } from "./format";

type Translation = typeof spanish;

interface Edition<Words> {
  words: Words;
  /** What the wording without violence says instead. */
  gentle?: object;
}

const FETCHERS: Partial<Record<Language, () => Promise<Translation>>> = {
  es: importer(() => import("./es")),
  de: importer(() => import("./de")),
};
const FIRST_WAIT_MS = 2000;

let translation: Translation | undefined;

/** Whether the room or the replay that is open asks for the wording without violence. */
export const roomIsGentle = new Store(false);
export const isGentle = () => roomIsGentle.value || prefersGentle();

const worded = <Words>({ words, gentle }: Edition<Words>): Words => (isGentle() ? { ...words, ...gentle } : words);

/** Returns a function that gives a feature's words in the player's language and wording. */
export function catalogue<Feature extends keyof Translation>(feature: Feature, english: Translation[Feature]) {
  return () => worded<Translation[Feature]["words"]>(translation?.[feature] ?? english);
}

/** The same for a screen that is fetched later, and brings all its languages with it. */
export function wholeCatalogue<Words>(editions: Record<Language, Edition<Words>>) {
  return () => worded(editions[shownLanguage.value]);
}

/**
 * Shows the page in the chosen language as soon as that can be fetched, and in the last one until then. False for as
 * long as a new page had better wait for it.
 */
export function useLanguage(): boolean {
  const { language } = useStore(settings);
  const fetchWords = FETCHERS[language];
  const [ready, setReady] = useState(!fetchWords);
  useStore(shownLanguage);

  useLayoutEffect(() => {
    const show = (words?: Translation) => {
      translation = words;
      document.documentElement.lang = language;
      shownLanguage.set(language);
    };
    if (!fetchWords) return show();
    setTimeout(() => setReady(true), FIRST_WAIT_MS);
    return keepFetching(fetchWords, ({ value }) => {
      if (value) show(value);
      setReady(true);
    });
  }, [language]);
  return ready;
}
