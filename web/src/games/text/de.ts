import { list } from "../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  you: "du",
  away: "abwesend",
  waitingFor: (names) => `Warten auf ${names}.`,
  waitingForYou: "Die anderen warten auf dich.",
  nobodyWins: "Niemand gewinnt!",
  wins: (names) => `${list(names)} ${names.length > 1 ? "gewinnen" : "gewinnt"}!`,
  lastGame: "Letzte Partie:",
  sending: "Unterwegs…",
  hint: "Tipp",
  nextTip: "Weiter",
  closeTip: "Tipp schließen",
  debrief: "So lief es",
  watchReplay: "Zug für Zug ansehen",
  download: "Protokoll herunterladen",
  fetchingAgain: "Das Spiel konnte nicht geladen werden. Neuer Versuch läuft…",
  notFetched: "Die Partie ließ sich nicht laden. Versuch es noch einmal.",

  replay: "Wiederholung",
  seatName: (seat) => `Platz ${seat}`,
  seenBy: "Aus Sicht von",
  spectator: "Publikum",
  step: (step, last) => `Zug ${step} von ${last}`,
  stepSlider: "Zug",
  previous: "Voriger Zug",
  next: "Nächster Zug",
  noGame: "Diese Partie gibt es nicht",
  noGameWhy: "Der Link ist falsch, oder die Partie wird nicht mehr aufbewahrt.",
  upload: "Protokoll öffnen",
  uploadWhy:
    "Ein Protokoll ist die Datei, die du nach einer Partie herunterladen kannst. Der Server spielt es ab und speichert es nicht.",
  badRecord: (why) => `Dieses Protokoll lässt sich nicht abspielen: ${why}`,
  recordFaults: {
    bad_json: "Die Datei ist kein gültiges JSON.",
    too_large: "Die Datei ist zu groß.",
    newer_format: "Es stammt von einem neueren Divvy.",
    missing_key: "Eine Angabe fehlt.",
    move: "Zug # ist nicht erlaubt.",
    other: "Eine Angabe ist ungültig.",
  },
};
