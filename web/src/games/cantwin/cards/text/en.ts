import { list } from "../../../../i18n/format";
import type { Grammar } from "../rule";

const grammar: Grammar = {
  alone: {
    range: (from, to) => `${from}–${to}`,
    highest: () => "the highest number",
    lowest: () => "the lowest number",
  },
  adjectives: { even: "even", odd: "odd", single_digit: "single-digit", two_digit: "two-digit" },
  nouns: { prime: "primes", square: "squares", multiple: "multiples" },
  plainNoun: "numbers",
  complements: { multiple: (...values) => `of ${list(values, "disjunction")}` },
  tails: {
    list: (...values) => `among ${list(values)}`,
    range: (from, to) => `from ${from} to ${to}`,
    multiple: (...values) => `divisible by ${list(values, "disjunction")}`,
    above: (value) => `above ${value}`,
    below: (value) => `below ${value}`,
    at_least: (value) => `from ${value} up`,
    at_most: (value) => `up to ${value}`,
    ending: (value) => `ending in ${value}`,
    containing: (value) => `containing ${value}`,
    prime: () => "that are prime",
    square: () => "that are squares",
    higher: () => "higher than this",
    lower: () => "lower than this",
  },
  describe: (adjectives, noun) => [...adjectives, noun].join(" "),
};

export const words = {
  grammar,
  cantWin: { one: "can't win", many: "can't win" },
  except: (named: string, spared: string) => `${named}, except ${spared}`,
  everything: "all numbers",
  noRule: "No rule",
  gun: "Gun",
  gunRule: "Shoot one card, or hold fire",
};

export const gentle: Partial<typeof words> = { gun: "Water pistol", gunRule: "Soak one card, or stay dry" };
