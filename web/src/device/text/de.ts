import type * as en from "./en";

export const words: typeof en.words = {
  whoPlays: "Wer spielt mit?",
  howItGoes:
    "Dieses Gerät geht reihum, und niemand sieht die Geheimnisse der anderen. Tippt die Namen in der Reihenfolge ein, in der ihr sitzt.",
  name: "Name einer Person",
  addPlayer: "Hinzufügen",
  newName: "Name",
  rename: "Namen ändern",
  changePlayers: "Mitspielende ändern",
  elsewhere: "Dieses Spiel läuft auf einem Gerät",
  elsewhereWhy: "Ein Handy oder Tablet geht reihum. Dieser Bildschirm kann den Tisch zeigen, ohne Geheimnisse.",
  botsSaid: "Was die Bots gesagt haben",

  passTo: (name) => `Weiter an ${name}`,
  lookAway: "Alle anderen: wegschauen.",
  iAm: (name) => `Ich bin ${name}`,
  notMe: "Bin ich nicht",
  whoHasIt: "Wer bist du?",
  whoHasItWhy: (name) => `Gib das Gerät an ${name}, oder sag, wer zuerst schaut.`,
  hide: "Zudecken",
  done: "Fertig: zudecken",
  notMade: "Dieser Zug wurde nicht gemacht. Sieh auf den Tisch und versuch es noch einmal.",

  gather: "Zeig es allen",
  gatherWhy: "Leg das Gerät so hin, dass alle es sehen.",
  reveal: "Aufdecken",
  goOn: "Alle haben es gesehen",
};
