import type * as en from "./en";

export const words: typeof en.words = {
  title: "Analyse",
  whose: "Züge von",
  weighing: "Die Züge werden abgewogen …",
  notOver: "Nur ein beendetes Spiel lässt sich analysieren.",
  why: "Die Gewinnchance jedes Zugs, nach dem, was damals bekannt war. Es sind Schätzungen aus gedachten Spielen gegen vernünftige Gegner.",
  discard: "Das Abwerfen",
  aim: (turn) => `${turn}, die Pistole`,
  played: "gewählt",
  close: "im Rahmen des Zufalls",
  best: "Das war der beste Zug.",
  asGood: "Der Abstand zum besten Zug liegt im Rahmen des Zufalls.",
  hopeless: "Kein Zug hatte eine Chance.",
  cost: (points) => `Das hat ${points} Prozentpunkte gekostet.`,
  worst: (when, points) => `Hier ging am meisten verloren: ${when} (${points} Prozentpunkte).`,
  flawless: "Kein Zug war erkennbar schlechter als der beste.",
};

export const gentle: typeof en.gentle = { aim: (turn) => `${turn}, die Wasserpistole` };
