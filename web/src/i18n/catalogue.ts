// Each feature keeps its interface text in text/{en,es,de}.ts. English comes with the feature, and the other
// languages are fetched when chosen. They have the type of the English, so a missing key does not compile.
import { type Language, settings } from "../app/settings";
import { Store } from "../app/store";

interface Edition<Words> {
  words: Words;
  /** What the wording without violence says instead. */
  gentle?: Partial<Words>;
}

/** Whether the room that is open asks for the wording without violence. */
export const roomIsGentle = new Store(false);
export const isGentle = () => roomIsGentle.value || settings.value.gentle;

const fetchers: ((language: Language) => Promise<void>)[] = [];

/** Returns a function that gives the words in the player's language and wording. */
export function catalogue<English extends Edition<object>>(
  english: English,
  translations: Record<Exclude<Language, "en">, () => Promise<NoInfer<English>>>,
): () => English["words"] {
  type Words = English["words"];
  const wordings = ({ words, gentle }: English) => ({ plain: words, gentle: { ...words, ...gentle } });
  const fallback = wordings(english);
  const editions: Partial<Record<Language, Record<"plain" | "gentle", Words>>> = {};
  fetchers.push(async (language) => {
    if (language !== "en") editions[language] ??= wordings(await translations[language]());
  });
  return () => (editions[settings.value.language] ?? fallback)[isGentle() ? "gentle" : "plain"];
}

/** Fetches every catalogue known so far. One that can't be had stays in English. */
export async function fetchLanguage(language = settings.value.language): Promise<void> {
  await Promise.allSettled(fetchers.map((fetcher) => fetcher(language)));
}
