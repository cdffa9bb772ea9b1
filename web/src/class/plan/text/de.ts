import { plural } from "../../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  plan: "Der Plan",
  lesson: "Stunde",
  openFile: "Plan aus Datei öffnen",
  forget: "Plan entfernen",
  forgetWhy: "Er wird aus diesem Browser entfernt. Dateien und Klassen bleiben, wie sie sind.",

  treatments: "Bedingungen",
  treatmentsWhy: "Alle sehen die Regeln ihres Tisches. Die Namen der Bedingungen sehen sie erst, wenn du sie aufdeckst.",
  treatment: (number) => `Bedingung ${number}`,
  changeRules: "Regeln ändern",
  add: "Bedingung hinzufügen",
  remove: "Entfernen",
  needsName: "Gib ihr einen Namen.",
  nameTaken: "So heißt schon eine andere Bedingung.",

  tablesAndRounds: "Tische und Runden",
  tableCount: "Tische",
  tableCountWhy: "Vier bis sechs Personen sind ein guter Tisch.",
  rotate: "Bedingungen rotieren",
  rotating: (rounds) => `In ${rounds} Runden spielen alle jede Bedingung, auch wenn du neu mischst.`,
  notRotating: "Jeder Tisch behält seine Bedingung in allen Runden.",
  schedule: "Was jeder Tisch spielt",
  round: (number) => `Runde ${number}`,
  everyRound: "Jede Runde",
  unplayed: (names) => `Kein Tisch spielt ${names}.`,
  tooFewSeats: "Diese Tische haben zu wenige Plätze für die Klasse.",

  keep: "Plan für eine andere Klasse aufheben",
  keepWhy: "Ein Plan enthält die Bedingungen, die Tische und die Fragen, aber nichts über Personen.",
  planName: "Name des Plans",
  save: "In diesem Browser aufheben",
  replace: "Plan dieses Namens ersetzen",
  saveFile: "Als Datei herunterladen",
  saved: "Der Plan ist in diesem Browser aufgehoben.",
  notStored: "Dieser Browser kann den Plan nicht speichern. Lade ihn als Datei herunter.",
  mendFirst: "Korrigiere zuerst das markierte Feld.",

  changePlan: "Plan ändern",
  changed: "Der Plan gilt ab der nächsten Runde.",
  displaces: (count) =>
    plural(
      count,
      "# Person verliert ihren Tisch samt Auswertung und wechselt an einen anderen. Die übrigen bleiben sitzen.",
      "# Personen verlieren ihren Tisch samt Auswertung und wechseln an andere. Die übrigen bleiben sitzen.",
    ),
  fillsNewTables: "Einige wechseln an die neuen Tische und verlassen ihre Auswertung. Die übrigen bleiben sitzen.",
  changesPlayed: (names) =>
    `Die Regeln von ${names} ändern sich, der Name aber nicht. Mit einem neuen Namen lassen sich die Spiele von den früheren unterscheiden.`,

  file: {
    notOpened: (name, why) => `${name} wurde nicht geöffnet. ${why}`,
    notAPlan: "Das ist kein Plan für eine Stunde.",
    notUtf8: "Das ist kein Text in UTF-8. Speichere die Datei mit dieser Kodierung.",
    notJson: (detail) => `Das ist kein JSON: ${detail}`,
    unknownKey: (place, keys) => `„${place}“ ist unbekannt. Dort gibt es die Schlüssel: ${keys}.`,
    mustBe: (place, wanted) => `„${place}“ muss ${wanted} sein.`,
    object: "ein Objekt",
    string: "Text",
    list: (least, most) => `eine Liste mit ${least} bis ${most} Einträgen`,
    whole: (least, most) => `eine ganze Zahl von ${least} bis ${most}`,
    ownName: (most) => `ein eigener Name mit 1 bis ${most} Zeichen`,
  },
};
