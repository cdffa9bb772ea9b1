import { list } from "../../../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  grammar: {
    alone: {
      range: (from, to) => `${from}–${to}`,
      highest: () => "el número más alto",
      lowest: () => "el número más bajo",
    },
    adjectives: { even: "pares", odd: "impares", single_digit: "de una cifra", two_digit: "de dos cifras" },
    nouns: { prime: "los primos", square: "los cuadrados", multiple: "los múltiplos" },
    plainNoun: "los números",
    complements: { multiple: (...values) => `de ${list(values, "disjunction")}` },
    tails: {
      list: (...values) => `que sean ${list(values, "disjunction")}`,
      range: (from, to) => `del ${from} al ${to}`,
      multiple: (...values) => `divisibles por ${list(values, "disjunction")}`,
      above: (value) => `mayores que ${value}`,
      below: (value) => `menores que ${value}`,
      at_least: (value) => `desde el ${value}`,
      at_most: (value) => `hasta el ${value}`,
      ending: (value) => `acabados en ${value}`,
      containing: (value) => `con un ${value}`,
      prime: () => "que sean primos",
      square: () => "que sean cuadrados",
      higher: () => "mayores que este",
      lower: () => "menores que este",
    },
    describe: (adjectives, noun) => [noun, ...adjectives].join(" "),
  },
  cantWin: { one: "no puede ganar", many: "no pueden ganar" },
  except: (named, spared) => `${named}, salvo ${spared}`,
  everything: "todos los números",
  noRule: "Sin regla",
  gun: "Pistola",
  gunRule: "Dispara a una carta, o no",
};

export const gentle: typeof en.gentle = { gun: "Pistola de agua", gunRule: "Moja una carta, o no" };
