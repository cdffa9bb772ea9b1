import { plural } from "../../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  results: "Ergebnisse",
  noResults: "Die Ergebnisse erscheinen hier, sobald Tische fertig sind.",
  previous: "Voriges Diagramm",
  next: "Nächstes Diagramm",
  choosePlot: "Diagramm",
  allTables: "Alle Tische",
  round: (number) => `Runde ${number}`,
  mean: "Mittel",
  basis: "Aus",
  tables: (count) => plural(count, "# Tisch", "# Tische"),
  games: (count) => plural(count, "# Spiel", "# Spiele"),
  answers: (count) => plural(count, "# Antwort", "# Antworten"),
  noCase: "kein Fall",
  tooFewAnswers: "zu wenige Antworten",
  nothingYet: "Das kam in keinem dieser Spiele vor.",
  legend: { dot: "Tisch", mean: "Mittel", interval: "95-%-Intervall", hollow: "mit Bot" },
  interval: (low, high) => `95-%-Intervall: ${low} bis ${high}`,
  tooFew: (least) => `Kein Unterschied ist belegt: Das bräuchte je ${least} Tische.`,
  unclear: "Kein Unterschied zwischen den Bedingungen ist belegt.",
  established: (pairs) => `Belegt: ${pairs}. Der Rest kann Zufall sein.`,

  asked: { before: "Vor der Runde gefragt.", after: "Nach der Runde gefragt." },
  scale: "Von 1 bis 5.",
  scaleFrom: (low, high) => `Von 1 (${low}) bis 5 (${high}).`,
  noDot: "Ein Punkt braucht drei Antworten.",
  chosen: "Der Anteil jeder Antwort.",
  rightAnswers: "Der Anteil, der diese Regel kannte.",

  onlyRehearsal: "Das ist die Probe. Bots sagen nichts darüber, wie Menschen handeln.",
  botsIncluded: "Spiele mit Bots zählen mit. Bots sagen nichts darüber, wie Menschen handeln.",
  botsLeftOut: (count) => plural(count, "# Spiel mit Bot zählt nicht mit.", "# Spiele mit Bot zählen nicht mit."),
  standInsPlayed: (count) => plural(count, "In # Spiel sprang ein Bot ein.", "In # Spielen sprang ein Bot ein."),
  falseStarts: (count) => plural(count, "# Fehlstart zählt nicht.", "# Fehlstarts zählen nicht."),
  withBots: "Spiele mit Bots mitzählen",

  everyGame: "Alle Spiele",
  game: "Spiel",
  treatment: "Bedingung",
  rehearsal: "Probe",
  falseStart: "Fehlstart",
  bots: (count) => plural(count, "# Bot", "# Bots"),
  standIns: (count) => plural(count, "# Vertretung", "# Vertretungen"),

  reportTitle: (game) => `${game}: die Ergebnisse der Klasse`,
  method:
    "Jeder Punkt ist ein Tisch: eine Gruppe, die zusammen gespielt hat, über alle ihre Runden unter einer Bedingung. Eine Person zählt in jedem Spiel einmal, und gar nicht, wo ein Bot den Platz spielte. Die Einheit der Intervalle ist der Tisch, denn wer zusammensitzt, beeinflusst sich; ein Intervall mit Spitze geht über den Rand hinaus. Weniger als drei Antworten werden nie gezeigt.",
  toDiscuss: "Zur Diskussion",

  data: "Die Daten der Klasse",
  dataWhy: "Ein Bericht zum Verteilen und CSV-Dateien mit Pseudonymen statt Namen.",
  download: "Bericht und Daten",
  report: "Bericht",
  reportWhy: "Eine Seite mit allen Diagrammen, zum Verteilen. Sie nennt die Bedingungen, aber keine Person.",
  files: {
    seats: ["Plätze", "Eine Zeile für jeden Platz in jedem Spiel."],
    events: ["Ereignisse", "Eine Zeile für jeden Zug, mit seiner Zeit."],
    answers: ["Antworten", "Eine Zeile für jede Antwort."],
    codebook: ["Codebuch", "Was jede Spalte bedeutet, auf Englisch."],
    attendance: ["Anwesende", "Namen und sonst nichts."],
  },
  freeText: "Freitext in die Antworten aufnehmen",
  freeTextWhy: "Er kann Personen nennen.",
  idsWhy:
    "Die ID eines Spiels öffnet seine Wiederholung, und die zeigt Namen. Entferne die Spalte „game“, bevor du eine Datei weitergibst, oder lösche die Klasse.",
  recordsGone: (count) =>
    plural(
      count,
      "# Spiel fehlt, weil seine Aufzeichnung abgelaufen ist.",
      "# Spiele fehlen, weil ihre Aufzeichnungen abgelaufen sind.",
    ),
  delete: "Klasse löschen",
  deleteWhy:
    "Das löscht Namen, Chat, Antworten, Spiele und Ergebnisse vom Server und lässt sich nicht rückgängig machen.",
  deleteForGood: "Endgültig löschen",
};
