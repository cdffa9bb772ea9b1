import { plural } from "../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  teachSteps: [
    "Wähle eine Stunde oder plane eine eigene, und öffne die Klasse.",
    "Alle treten mit einem Code bei und werden zufällig gesetzt.",
    "Spielt eine oder mehrere Runden, decke die Bedingungen auf und besprecht die Ergebnisse.",
  ],
  teachNote:
    "Niemand braucht ein Konto. Zuerst erscheint ein Inhaltshinweis, und man kann einen Wortlaut ohne Gewalt wählen oder nur zuschauen.",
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
  plan: "Plan ändern",
  settings: "Chat und Einstellungen",

  flow: "Die Stunde",
  joining: "Beitreten",
  roundTitle: (number) => `Runde ${number}`,
  advice: {
    join: "Projiziere die Übersicht, damit alle beitreten und ihren Tisch finden. Dieser Bildschirm zeigt die Bedingungen: Behalte ihn für dich.",
    rehearsing: "Die Bots proben. Die Klasse sieht nichts davon, und es zählt nicht.",
    play: (playing, tables) =>
      `${playing} von ${plural(tables, "# Tisch", "# Tischen")} ${playing === 1 ? "spielt" : "spielen"}.`,
    between: (round) =>
      `Runde ${round} ist vorbei, und die Bedingungen sind weitergerückt. Mische neu oder starte mit denselben Tischen.`,
    seated: (round) => `Starte Runde ${round}, sobald alle ihren Tisch gefunden haben.`,
    reveal: (round) =>
      `Runde ${round} ist vorbei. Decke die Bedingungen auf, um die Ergebnisse zu besprechen, oder spielt noch eine.`,
    revealed: "Alle können die Bedingungen sehen. Geht die Ergebnisse durch und dann die Fragen unter Diskussion.",
  },
  falseStart: "Für einen Tisch, der noch nicht bereit ist, ist das ein Fehlstart: Er verbraucht keine Runde und zählt nicht.",
  shuffle: "Neu mischen",
  shuffleWhy:
    "Alle bekommen einen neuen Tisch und Platz, mit möglichst wenigen bisherigen Tischnachbarn. Die Chats der Tische werden geleert.",
  keep: "Alle behalten ihre Bedingung",
  keepWhy: "Gemischt wird nur unter Tischen, die dasselbe spielen. So treffen sich mehr bisherige Tischnachbarn wieder.",
  reveal: "Bedingungen aufdecken",
  revealWhy: "Der Projektor und alle, die zuschauen, sehen dann, was jeder Tisch spielt, obwohl das Experiment noch läuft.",
  areRevealed: "Die Bedingungen sind aufgedeckt: Der Projektor zeigt, was jeder Tisch spielt.",
  hide: "Bedingungen verbergen",
  closesDebriefs: (count, tables) =>
    `Das schließt die Auswertung an ${count === 1 ? "Tisch" : "den Tischen"} ${tables}, wo vielleicht noch gelesen wird. Die Ergebnisse bleiben erhalten.`,
  unmet: (count) =>
    `${plural(count, "# Person hat", "# Personen haben")} nicht jede Bedingung gespielt. Eine weitere Runde würde helfen.`,
  repeats: (count) =>
    `${plural(count, "# Person würde", "# Personen würden")} eine Bedingung wiederholen, ohne alle gespielt zu haben. Neu mischen vermeidet das, soweit die Plätze reichen.`,
  away: (names) => `Abwesend, und der Tisch würde warten: ${names}. Lass sie zuschauen, um ohne sie zu spielen.`,
  lonely: (count, tables) =>
    `An ${count === 1 ? "Tisch" : "den Tischen"} ${tables} sitzt jemand allein und würde gegen einen Bot spielen.`,
  newRules: "Deine Regeln haben sich geändert.",
  rehearsal: "Probe",
  next: (treatment) => `Danach: ${treatment}`,

  show: "Anzeigen",
  boards: { tables: "Tische", results: "Ergebnisse", questions: "Diskussion" },
  discussLater: "Die Fragen erscheinen hier, sobald die Diskussion beginnt.",
  watch: "Zuschauen",
  notStarted: "Nicht gestartet",
  over: "Vorbei",
  length: "Dauer",
  ending: "Ende",
};
