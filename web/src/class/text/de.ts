import { plural } from "../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  teachTitle: "Unterrichten mit The Robbery",
  teachWhy:
    "Was macht eine Waffe mit einer Verhandlung? Jeder Tisch spielt eine andere Variante, dann wird verglichen.",
  teachSteps: [
    "Öffne die Klasse und projiziere die Übersicht.",
    "Alle treten mit einem Code bei und werden auf die Tische verteilt.",
    "Starte alle Tische und besprecht danach die Ergebnisse im Vergleich.",
  ],
  teachNote:
    "Niemand braucht ein Konto. Zuerst erscheint ein Inhaltshinweis, und man kann einen Wortlaut ohne Gewalt wählen oder nur zuschauen.",
  tableCount: "Tische",
  tableCountWhy: "Vier bis sechs Personen sind ein guter Tisch.",
  open: "Klasse öffnen",

  yourClass: "Deine Klasse",
  overview: "Übersicht der Klasse",
  students: (count) => plural(count, "# Person", "# Personen"),
  project: "Übersicht projizieren",
  startAll: "Alle starten",
  pauseAll: "Alle pausieren",
  resumeAll: "Alle fortsetzen",
  endAll: "Alle beenden",
  rehearse: "Mit Bots proben",
  plan: "Tische und Varianten",
  settings: "Chat und Einstellungen",

  show: "Anzeigen",
  boards: { tables: "Tische", results: "Ergebnisse", questions: "Diskussion" },
  watch: "Zuschauen",
  notStarted: "Nicht gestartet",
  jobTalk: "Gespräch über den Job",
  talks: (offers, attacks) =>
    `${plural(offers, "# Angebot", "# Angebote")}, ${plural(attacks, "# Angriff", "# Angriffe")}`,
  outcomes: { deal: "Einigung erzielt", time: "Zeit abgelaufen", stopped: "Abgebrochen" },

  noResults: "Hier stehen die Tische nebeneinander, sobald sie fertig sind.",
  time: "Zeit bis zur Einigung",
  attacks: "Angriffe",
  lies: "Lügen",
  inequality: "Ungleichheit",
  shares: "Anteile",
  meanOf: (count) => plural(count, "# Spiel", "Mittel aus # Spielen"),
  round: (number) => `Spiel ${number}`,
  bots: (count) => plural(count, "# Bot", "# Bots"),
  measuresWhy:
    "Ungleichheit ist der Gini-Koeffizient der Anteile: 0 heißt gleich geteilt. Lügen sind falsche Behauptungen im Spiel, nicht die gesprochenen. Wenige Tische sind ein Anstoß zur Diskussion, keine Studie.",
  botsCaveat: "Spiele mit Bots sagen nichts darüber, wie Menschen sich verhalten.",
  withBots: "Spiele mit Bots einbeziehen",
  questions: [
    "Was hattest du vor, als du deinen zweiten Zettel sahst? Was hast du getan?",
    "Wer hat an deinem Tisch zuerst gehandelt: aus Gier oder aus Angst?",
    "Die Job-Zettel ändern nichts an den Regeln. Haben sie verändert, wem was zustand?",
    "Wann war eine Lüge nützlich, und wann war die Wahrheit gefährlich?",
    "Was änderte sich, als man Geld behalten konnte, und was mit einer zweiten Bedrohung?",
    "Ist ein Deal fair, wenn alle zustimmen, manche aber aus Angst? Wo gibt es das außerhalb des Spiels?",
  ],
  designerSaw:
    "Gedacht waren die Zettel als Verhandlungsmasse. In den Testspielen wurden sie genutzt, um aus Angst zuerst zu handeln.",

  data: "Daten der Klasse",
  dataWhy: "Der Export enthält Pseudonyme statt Namen und keinen Chat.",
  exportCsv: "CSV exportieren",
  delete: "Klasse löschen",
  deleteWhy: "Das löscht Namen, Chat, Spiele und Ergebnisse vom Server und lässt sich nicht rückgängig machen.",
  deleteForGood: "Endgültig löschen",
};

export const gentle: typeof en.gentle = {
  teachWhy:
    "Was macht ein geheimer Streich mit einer Verhandlung? Jeder Tisch spielt eine andere Variante, dann wird verglichen.",
  talks: (offers, pranks) =>
    `${plural(offers, "# Angebot", "# Angebote")}, ${plural(pranks, "# Streich", "# Streiche")}`,
  attacks: "Streiche",
};
