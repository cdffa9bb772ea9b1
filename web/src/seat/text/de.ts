import type * as en from "./en";

export const words: typeof en.words = {
  which: "Welcher Platz?",
  whichWhy: "Dieser Browser hat diese Plätze im Raum. Jeder Tab spielt einen, und die anderen bleiben erhalten.",
  playAs: (name) => `Als ${name} spielen`,
  asTeacher: "Die Klasse als Lehrkraft leiten",
  unnamed: "Der Platz, den dieser Browser schon hatte",
  change: "Platz wechseln",

  lost: "Deinen alten Platz gibt es in diesem Raum nicht. Er wurde aufgegeben, entfernt oder an ein anderes Handy übergeben.",
  lostToOther: (name) => `Der Platz von ${name} wurde an ein anderes Handy übergeben und gilt auf diesem nicht mehr.`,
  lostForGood: (name) => `${name} wurde aus diesem Raum entfernt oder ist gegangen.`,

  teacherLink: "Link der Lehrkraft",
  teacherLinkWhy:
    "Speichere diesen Link, um die Klasse von jedem Gerät aus zu leiten. Nicht projizieren: Wer ihn hat, ist die Lehrkraft.",
  notStored: "Dieser Browser speichert nichts. Neu laden geht, aber wenn du diesen Tab schließt, ist dein Platz weg.",
  notStoredTeacher:
    "Dieser Browser speichert nichts. Neu laden geht, aber wenn du diesen Tab schließt, verlierst du die Leitung der Klasse.",
  understood: "Verstanden",
  saveLink: "Link sichern",

  yourPhoneDied: "Hast du auf einem anderen Handy gespielt?",
  typeItsName: "Gib den Namen ein, den du hattest.",
  askFor: (name) => `Um den Platz von ${name} bitten`,
  isThatYou: (name) => `${name} ist in diesem Raum, aber abwesend. Wenn du das bist, bitte um den Platz.`,
  asking: (name) => `Du bittest um den Platz von ${name}`,
  waitForHost: (host) => `${host} wurde gebeten, ihn dir zu übergeben.`,
  waitForTeacher: "Die Lehrkraft wurde gebeten, ihn dir zu übergeben.",
  hostAway:
    "Auch der Gastgeber ist abwesend. Wer im Raum ist, wird es nach einer halben Minute und kann ihn dir übergeben.",
  yourNumber: (ask) => `Deine Anfrage hat die Nummer ${ask}.`,

  asked: (name, ask) => `Jemand bittet um den Platz von ${name} (Anfrage ${ask}).`,
  handOver: "Übergeben",
  turnDown: "Ablehnen",
  handTo: (name) => `Platz an ${name} übergeben`,
  handOverTitle: (name) => `Der Platz von ${name}`,
  handOverWhy: (name) =>
    `Die neue Person bekommt Platz, Punkte und Geheimnisse von ${name}, und das alte Handy verliert sie. Vergewissere dich, wer es ist.`,
  handedOver: (name) => `Der Platz von ${name} wurde an ein neues Handy übergeben.`,
  handedTo: (name, to) => `Der Platz von ${name} wurde an ${to} übergeben.`,
};
