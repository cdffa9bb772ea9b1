import { plural } from "../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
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
  over: "Vorbei",
  length: "Dauer",
  ending: "Ende",

  noResults: "Hier stehen die Tische nebeneinander, sobald sie fertig sind.",
  meanOf: (count) => plural(count, "# Spiel", "Mittel aus # Spielen"),
  round: (number) => `Spiel ${number}`,
  bots: (count) => plural(count, "# Bot", "# Bots"),
  botsCaveat: "Spiele mit Bots sagen nichts darüber, wie Menschen sich verhalten.",
  withBots: "Spiele mit Bots einbeziehen",

  data: "Daten der Klasse",
  dataWhy: "Der Export enthält Pseudonyme statt Namen und keinen Chat.",
  exportCsv: "CSV exportieren",
  delete: "Klasse löschen",
  deleteWhy: "Das löscht Namen, Chat, Spiele und Ergebnisse vom Server und lässt sich nicht rückgängig machen.",
  deleteForGood: "Endgültig löschen",
};
