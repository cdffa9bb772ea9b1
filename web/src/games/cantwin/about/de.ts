import type * as en from "./en";

export const words: typeof en.words = {
  title: "You Can't Win",
  size: "3–10 Personen · Karten",
  pitch: "Die höchste Zahl gewinnt, doch jede Karte sagt, welche Zahlen es nicht können. Oft gewinnt niemand.",
  steps: [
    "In jeder Runde wählen alle verdeckt eine Karte.",
    "Jede Karte hat eine Regel, die andere Zahlen hinauswirft. Bleibt deine, kommt sie auf deinen Stapel.",
    "Am Ende gewinnt die höchste oberste Karte, die keine Regel in den Stapeln sperrt.",
  ],
  byline: "You Can't Win stammt von Talen Lee.",
  options: {
    guns_fire: {
      label: "Pistolen schießen",
      choices: { before: "Vor den Regeln", after: "Danach" },
      why: {
        before: "Eine getroffene Karte wirft niemanden hinaus.",
        after: "Nur eine Karte, die bleibt, kann getroffen werden.",
      },
    },
  },
  refusals: {
    already_picked: "Du hast schon gewählt, und die Wahl gilt.",
    discards_first: "Es geht los, wenn alle abgeworfen haben.",
    no_discard: "Du musst nichts abwerfen.",
    guns_first: "Diese Runde ist noch nicht vorbei.",
    no_gun: "Du hast gerade nichts zum Zielen.",
    not_in_hand: "Diese Karte hast du nicht auf der Hand.",
    bad_target: "Dorthin kannst du nicht zielen.",
  },
  page: ["Ein Deck bauen", "Bearbeiten, testen, spielen, drucken"],
};

export const gentle: typeof en.gentle = {
  options: { guns_fire: { ...words.options.guns_fire, label: "Wasserpistolen spritzen" } },
};
