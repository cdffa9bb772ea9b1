import { recall, remember } from "./storage";
import { Store } from "./store";

export const LANGUAGES = { en: "English", es: "Español", de: "Deutsch" };
export type Language = keyof typeof LANGUAGES;

export interface Settings {
  language: Language;
  theme: "system" | "light" | "dark";
  sound: boolean;
  /** This player wants the wording without violence, whatever the room's. */
  gentle: boolean;
  /** Until this time, by Date.now(), they keep it from the last game that they saw. */
  gentleUntil: number;
}

function browserLanguage(): Language {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return wanted.find((tag): tag is Language => tag in LANGUAGES) ?? "en";
}

const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

const chosen = () => recall<Partial<Settings>>("settings");

export const settings = new Store<Settings>({
  language: browserLanguage(),
  theme: "system",
  sound: !prefersStillness(),
  gentle: false,
  gentleUntil: 0,
  ...chosen(),
});

export const prefersGentle = () => settings.value.gentle || settings.value.gentleUntil > Date.now();

/** Only choices are stored, so that the rest keeps following the browser. */
export function choose(choice: Partial<Settings>): void {
  remember("settings", { ...chosen(), ...choice });
  settings.set({ ...settings.value, ...choice });
}
