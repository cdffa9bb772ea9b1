import { list } from "../../../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  grammar: {
    alone: {
      range: (from, to) => `${from}–${to}`,
      highest: () => "die höchste Zahl",
      lowest: () => "die niedrigste Zahl",
    },
    adjectives: { even: "gerade", odd: "ungerade", single_digit: "einstellige", two_digit: "zweistellige" },
    nouns: { prime: "Primzahlen", square: "Quadrat\u00adzahlen", multiple: "Vielfache" },
    plainNoun: "Zahlen",
    complements: { multiple: (...values) => `von ${list(values, "disjunction")}` },
    tails: {
      list: (...values) => `aus ${list(values)}`,
      range: (from, to) => `von ${from} bis ${to}`,
      multiple: (...values) => `mit Teiler ${list(values, "disjunction")}`,
      above: (value) => `über ${value}`,
      below: (value) => `unter ${value}`,
      at_least: (value) => `ab ${value}`,
      at_most: (value) => `bis ${value}`,
      ending: (value) => `mit ${value} am Ende`,
      containing: (value) => `mit einer ${value}`,
      prime: () => "unter den Primzahlen",
      square: () => "unter den Quadratzahlen",
      higher: () => "über dieser",
      lower: () => "unter dieser",
    },
    describe: (adjectives, noun) => [...adjectives, noun].join(" "),
  },
  cantWin: { one: "kann nicht gewinnen", many: "können nicht gewinnen" },
  except: (named, spared) => `${named}, ausgenommen ${spared}`,
  everything: "alle Zahlen",
  noRule: "Keine Regel",
  gun: "Pistole",
  gunRule: "Schieß auf eine Karte, oder nicht",
};

export const gentle: typeof en.gentle = { gun: "Wasser\u00adpistole", gunRule: "Spritz eine Karte nass, oder nicht" };
