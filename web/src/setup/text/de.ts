import { plural } from "../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  game: "Spiel",

  deck: "Deck",
  keepDeck: "Das eigene Deck dieses Raums",
  ownDeck: "Mit dem eigenen Deck dieses Raums.",

  duration: (seconds) =>
    !seconds ? "Unbegrenzt" : seconds % 60 ? `${seconds} Sekunden` : plural(seconds / 60, "# Minute", "# Minuten"),
  moreOptions: "Hausregeln",
  usual: "Wie üblich",
  amountsRead: (count, amounts) => `${count > 1 ? `${count} Plätze` : "Jeder Platz"}: ${amounts}`,
  yes: "Ja",
  no: "Nein",
  unreadable: {
    notWhole: "Gib ganze Beträge in Ziffern ein, etwa 25 oder 1000.",
    ambiguous:
      "Das lässt sich auf zwei Arten lesen: Ein Komma oder Leerzeichen kann einen Betrag beenden oder in ihm stehen. Trenne Beträge mit Semikolon, etwa 1000; 1500.",
  },
  problems: {
    range: (least, most) => `Gib eine ganze Zahl von ${least} bis ${most} ein.`,
    count: (least, most) => `Gib je einen Betrag für ${least} bis ${most} Plätze an.`,
  },
  otherProblem: "Damit lässt sich nicht spielen.",

  levels: {
    normal: { name: "Normal", about: "Ein fairer Gegner." },
    easy: { name: "Leicht", about: "Vernünftig und gut für den Anfang." },
    strong: { name: "Stark", about: "Spielt auf Sieg." },
    random: { name: "Zufall", about: "Hat keine Ahnung, was er tut." },
  },
};
