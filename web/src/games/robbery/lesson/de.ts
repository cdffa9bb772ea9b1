import { plural } from "../../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  teachTitle: "Unterrichten mit The Robbery",
  teachWhy:
    "Was macht eine Waffe mit einer Verhandlung? Jeder Tisch spielt eine andere Variante, dann wird verglichen.",
  versions: {
    title: "Die drei ursprünglichen Varianten",
    question: "Was machen ein Einsatz und eine zweite Waffe mit der Verhandlung?",
    names: ["Friedlich", "Einsatz", "Standard"],
  },
  money: {
    title: "Wer das Geld behält",
    question: "Wird anders verhandelt, wenn nur der größte Anteil bleibt?",
    names: ["Größter Anteil bleibt", "Alle Anteile bleiben"],
  },
  threats: {
    title: "Mit und ohne Drohungen",
    question: "Wird eine Waffe seltener benutzt, wenn man mit ihr drohen kann?",
    names: ["Mit Drohungen", "Ohne Drohungen"],
  },
  jobTalk: "Gespräch über den Job",
  talks: (offers, attacks) =>
    `${plural(offers, "# Angebot", "# Angebote")}, ${plural(attacks, "# Angriff", "# Angriffe")}`,
  outcomes: { deal: "Einigung erzielt", time: "Zeit abgelaufen", stopped: "Abgebrochen" },
  time: "Zeit bis zur Einigung",
  attacks: "Angriffe",
  lies: "Lügen",
  inequality: "Ungleichheit",
  shares: "Anteile",
  measuresWhy: "Ungleichheit ist der Gini-Koeffizient der Anteile. Lügen sind falsche Behauptungen im Spiel.",
  questions: [
    "Was hattest du vor, als du deinen zweiten Zettel sahst? Was hast du getan?",
    "Wer hat an deinem Tisch zuerst gehandelt: aus Gier oder aus Angst?",
    "Die Job-Zettel ändern nichts an den Regeln. Haben sie verändert, wem was zustand?",
    "Wann war eine Lüge nützlich, und wann war die Wahrheit gefährlich?",
    "Welche Regel hat dein Spiel am meisten geprägt? Was hättest du ohne sie getan?",
    "Ist ein Deal fair, wenn alle zustimmen, manche aber aus Angst? Wo gibt es das außerhalb des Spiels?",
  ],
  designerSaw:
    "Gedacht waren die Zettel als Verhandlungsmasse. In den Testspielen wurden sie genutzt, um aus Angst zuerst zu handeln.",
};

export const gentle: typeof en.gentle = {
  teachWhy:
    "Was macht ein geheimer Streich mit einer Verhandlung? Jeder Tisch spielt eine andere Variante, dann wird verglichen.",
  versions: { ...words.versions, question: "Was machen ein Einsatz und ein zweiter Streich mit der Verhandlung?" },
  threats: {
    title: "Mit und ohne Warnungen",
    question: "Wird ein Streich seltener gespielt, wenn man vor ihm warnen kann?",
    names: ["Mit Warnungen", "Ohne Warnungen"],
  },
  talks: (offers, pranks) =>
    `${plural(offers, "# Angebot", "# Angebote")}, ${plural(pranks, "# Streich", "# Streiche")}`,
  attacks: "Streiche",
};
