// Each feature keeps its interface text in text/{en,es,de}.ts. English comes with the feature, and the other
// languages are fetched when chosen. They have the type of the English, so a missing key does not compile.
import { useLayoutEffect, useState } from "preact/hooks";
import { importer, keepFetching } from "../app/fetched";
import { type Language, prefersGentle, settings } from "../app/settings";
import { Store, useStore } from "../app/store";
import { shownLanguage } from "./format";

export interface Edition<Words> {
  words: Words;
  /** What the wording without violence says instead. */
  gentle?: object;
}

const FIRST_WAIT_MS = 2000;

/** For each file of translations: fetches it, and gives the function that puts it to use. */
const fetchers: ((language: Language) => Promise<() => void>)[] = [];

/** Whether the room or the replay that is open asks for the wording without violence. */
export const roomIsGentle = new Store(false);
export const isGentle = () => roomIsGentle.value || prefersGentle();

const worded = <Words>({ words, gentle }: Edition<Words>): Words => (isGentle() ? { ...words, ...gentle } : words);

/** Takes the files that hold some features' translations, and gives a `catalogue` for those features. */
export function catalogues<File extends Record<keyof File, Edition<unknown>>>(
  files: Record<Exclude<Language, "en">, () => Promise<File>>,
) {
  const importers = { en: async () => undefined, es: importer(files.es), de: importer(files.de) };
  let translation: File | undefined;
  fetchers.push(async (language) => {
    const file = await importers[language]();
    return () => (translation = file);
  });
  return <Feature extends keyof File>(feature: Feature, english: File[Feature]) =>
    (): File[Feature]["words"] =>
      worded(translation?.[feature] ?? english);
}

/** Returns a function that gives a feature's words in the player's language and wording. */
export const catalogue = catalogues({ es: () => import("./es"), de: () => import("./de") });

/** The same for a screen that is fetched later, and brings all its languages with it. */
export function wholeCatalogue<Words>(editions: Record<Language, Edition<Words>>) {
  return () => worded(editions[shownLanguage.value]);
}

/** Counts the files that `lateTranslation` has fetched, so that the page is drawn again with each. */
const lateFiles = new Store(0);

/** For words that come from the server in English: their translation, which is fetched when first asked for. */
export function lateTranslation<File>(files: Record<Exclude<Language, "en">, () => Promise<File>>) {
  const fetched = new Map<Language, File | undefined>();
  return (): File | undefined => {
    const language = shownLanguage.value;
    if (language !== "en" && !fetched.has(language)) {
      fetched.set(language, undefined);
      keepFetching(importer(files[language]), ({ value }) => {
        fetched.set(language, value);
        lateFiles.set(lateFiles.value + 1);
      });
    }
    return fetched.get(language);
  };
}

/**
 * Shows the page in the chosen language as soon as that can be fetched, and in the last one until then. False for as
 * long as a new page had better wait for it.
 */
export function useLanguage(): boolean {
  const { language } = useStore(settings);
  const [ready, setReady] = useState(language === "en");
  useStore(shownLanguage);
  useStore(lateFiles);

  useLayoutEffect(() => {
    setTimeout(() => setReady(true), FIRST_WAIT_MS);
    const fetchAll = () => Promise.all(fetchers.map((fetchFile) => fetchFile(language)));
    return keepFetching(fetchAll, ({ value: files }) => {
      setReady(true);
      if (!files) return;
      files.forEach((use) => use());
      document.documentElement.lang = language;
      shownLanguage.set(language);
    });
  }, [language]);
  return ready;
}
