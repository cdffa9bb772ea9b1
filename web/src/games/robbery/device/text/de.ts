import type * as en from "./en";

export const words: typeof en.words = {
  yourSlips: "Das hast du gezogen",
  slips: "Zettel",
  speak: "Reden",
  draw: "Waffen ziehen",
  who: {
    look: "Wer will die eigenen Zettel sehen?",
    claim: "Wer behauptet oder zeigt etwas?",
    offer: "Wer macht das Angebot?",
    talk: "Wer redet?",
    attack: "Wer greift an?",
  },
  attackWhy: "Wer keine Waffe hat, die alle gesehen haben, nimmt das Gerät, bewaffnet oder nicht, und darf es sich anders überlegen.",
  behindCover: "Lieber verdeckt",
  toWhom: "Mit wem?",
  whoBacks: (offer) => `Wer ist für Nr. ${offer}?`,
  backingWhy: "Alle tippen auf den eigenen Namen. Ein zweites Tippen zieht zurück.",
  whoCalled: "Wer hat zuerst gerufen? Waren es mehrere zugleich, wählt sie alle, und das Los entscheidet.",
  startTalking: "Jetzt reden",
  leaveIt: "Liegen lassen",
  inTheMiddle: "Legt das Gerät in die Mitte. Bots und Uhr warten.",
  onlyYou: (name) => `Nur ${name} sollte das bestätigen. Es lässt sich nicht zurücknehmen.`,
  endsTheGame: "Dann sind alle für dieses Angebot, und das Spiel endet.",
};

export const gentle: Partial<typeof words> = {
  draw: "Streiche ziehen",
  who: { ...words.who, attack: "Wer spielt einen Streich?" },
  attackWhy:
    "Wer keinen Streich hat, den alle gesehen haben, nimmt das Gerät, mit Streich oder ohne, und darf es sich anders überlegen.",
};
