import type * as en from "./en";

export const words: typeof en.words = {
  ruling: "Unsere Auslegung",
  rulingMeans: "kennzeichnet einen Punkt, zu dem die Anleitung schweigt und den Divvy entschieden hat.",
  creditsTitle: "Urheber",
  source: "Zum Original.",
  unofficial: "Divvy ist inoffiziell, und diese Regeln stehen in unseren eigenen Worten.",
  tryIt: "Ein geführtes Spiel ausprobieren",
};
