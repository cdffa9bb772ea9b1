import type * as en from "./en";

export const words: typeof en.words = {
  chat: "Chat",
  unread: (count) => `Chat, ${count} ungelesen`,
  lines: "Nachrichten",
  empty: "Noch hat niemand ein Wort gesagt.",
  off: "Der Chat ist ausgeschaltet.",
  message: "Sag etwas",
  send: "Senden",
  says: (name, words) => `${name}: ${words}`,
  teacher: "Durchsage von der Lehrkraft",
  gallery: "Tribüne",
  inGallery: "Du sitzt auf der Tribüne. Nur wer auch raus ist, liest mit.",
  stranded: {
    gallery: "Du hast das für die Galerie geschrieben, die jetzt geschlossen ist. Es wurde nicht gesendet.",
    table: "Du hast das für den Tisch geschrieben, aber jetzt liest dich nur die Galerie. Es wurde nicht gesendet.",
    moved: "Du hast das an einem anderen Tisch geschrieben. Es wurde nicht gesendet.",
  },
  sendTo: { table: "An alle hier senden", gallery: "An die Galerie senden" },
  quick: "Schnelle Sätze",
  phrases: {
    ready: "Bereit!",
    one_moment: "Moment noch.",
    hurry: "Tick, tack…",
    nice: "Gut gespielt.",
    ouch: "Autsch!",
    good_game: "Gutes Spiel.",
    one_more: "Noch eins?",
  },
};
