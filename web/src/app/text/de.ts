import type * as en from "./en";

export const words: typeof en.words = {
  home: "Divvy-Startseite",
  toHome: "Zurück zum Start",
  close: "Schließen",
  cancel: "Abbrechen",
  reload: "Neu laden",
  notFound: "Dieser Tresor ist leer",
  notFoundWhy: "Unter dieser Adresse gibt es keine Seite.",
  broken: "Der Coup ging schief",
  brokenWhy: "Diese Seite ließ sich nicht anzeigen. Lade sie neu: Dein Platz bleibt dir.",
  tryingAgain: "Neuer Versuch läuft…",
  rules: "Regeln",
  unofficial: "Divvy ist inoffiziell, das Kartendeck ist unser eigenes.",

  settings: "Einstellungen",
  language: "Sprache",
  modelMade: "Die spanische und die deutsche Übersetzung stammen von einem Sprachmodell.",
  fetchingLanguage: "Die Sprache wird geladen…",
  theme: "Farben",
  themes: { system: "Automatisch", light: "Hell", dark: "Dunkel" },
  sound: "Ton",
  gentle: "Wortlaut ohne Gewalt",
  gentleWhy: "Wasserpistolen und Torten. Die Regeln bleiben gleich.",
};
