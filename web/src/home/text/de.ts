import type * as en from "./en";

export const words: typeof en.words = {
  headline: ["Der Coup ist geglückt.", "Jetzt wird geteilt."],
  haveCode: "Hast du einen Raumcode?",
  codeMissing: "Gib den Code vom Bildschirm des Gastgebers ein.",
  join: "Beitreten",
  backTo: (code) => `Zurück zu ${code}`,
  withFriends: "Mit Freunden spielen",
  oneDevice: "An einem Gerät",
  againstBots: "Gegen Bots spielen",
  learn: "Spielen lernen",
  learnFailed: "Für dein erstes Spiel ließ sich kein Raum öffnen. Versuche es gleich noch einmal.",
  openRoom: "Raum öffnen",
  more: "Mehr",
  elsewhere: {
    tv: ["Am Fernseher spielen", "Ein großer Bildschirm, dazu Handys"],
    teach: ["Im Unterricht", "Viele Tische, dann die Diskussion"],
    replay: ["Partie öffnen", "Ein gespeichertes Spiel nachspielen"],
  },
  tvWhy:
    "Dieser Bildschirm zeigt den Tisch und einen Code für die Handys. Er belegt keinen Platz. Wer zuerst beitritt, ist Gastgeber.",
  tvCode: "Oder einen offenen Raum zeigen",
  show: "Zeigen",
  privacy: "Kein Konto, kein Tracking.",
};
