import type * as en from "./en";

export const words: typeof en.words = {
  invite: "Einladen",
  roomCode: "Raumcode",
  codeIs: (letters) => `Raumcode ${letters}`,
  codeHidden: "Der Code ist verborgen",
  locked: "Der Raum ist gesperrt",
  scan: "Scannen und mitspielen",
  orOpen: "oder den Code eingeben auf",
  qr: "QR-Code des Links",
  link: "Link",
  copy: "Kopieren",
  copied: "Link kopiert.",
  copyYourself: "Der Link ist markiert: Kopiere ihn von dort.",
  share: "Teilen",
  loopback: "Handys können nicht beitreten, weil der Server nur auf diesem Rechner lauscht. Starte ihn neu mit",
};
