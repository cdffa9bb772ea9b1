// Grammar that differs by language, for the catalogues.
import type { Language } from "../app/settings";
import { Store } from "../app/store";

/** The chosen one, once its words have been fetched. */
export const shownLanguage = new Store<Language>("en");

const language = () => shownLanguage.value;

export const number = (value: number, options?: Intl.NumberFormatOptions) => value.toLocaleString(language(), options);

/** plural(2, "# card", "# cards") is "2 cards". */
export function plural(count: number, one: string, other: string): string {
  const form = new Intl.PluralRules(language()).select(count) === "one" ? one : other;
  return form.replace("#", number(count));
}

/** "Ann, Bo and Cy". */
export function list(items: readonly (string | number)[], type: "conjunction" | "disjunction" = "conjunction"): string {
  const locale = language() === "en" ? "en-GB" : language();
  return new Intl.ListFormat(locale, { type }).format(items.map(String));
}

/** "1:05". */
export function minutes(seconds: number): string {
  const whole = Math.max(0, Math.round(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
