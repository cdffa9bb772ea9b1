import type * as en from "./en";

export const words: typeof en.words = {
  yourSlips: "Lo que has sacado",
  slips: "Papeletas",
  speak: "Hablar",
  draw: "Sacar las armas",
  who: {
    look: "¿Quién quiere ver sus papeletas?",
    claim: "¿Quién afirma o enseña algo?",
    offer: "¿Quién hace la oferta?",
    talk: "¿Quién habla?",
    attack: "¿Quién ataca?",
  },
  attackWhy: "Quien no tiene un arma a la vista de todos toma el dispositivo, con arma o sin ella, y puede pensárselo mejor.",
  behindCover: "Mejor a escondidas",
  toWhom: "¿A quién?",
  whoBacks: (offer) => `¿Quién apoya la n.º ${offer}?`,
  backingWhy: "Cada cual toca su nombre. Otro toque retira el apoyo.",
  whoCalled: "¿Quién lo ha pedido primero? Si han sido varios a la vez, elígelos a todos y decide la suerte.",
  startTalking: "Empezar a hablar",
  leaveIt: "Nadie lo quiere",
  inTheMiddle: "Pon el dispositivo en el centro. Los bots y el reloj esperan.",
  onlyYou: (name) => `Solo ${name} debería confirmarlo. No se puede deshacer.`,
  endsTheGame: "Así todos apoyan esta oferta, y la partida termina.",
};

export const gentle: Partial<typeof words> = {
  draw: "Sacar las bromas",
  who: { ...words.who, attack: "¿Quién gasta una broma?" },
  attackWhy:
    "Quien no tiene una broma a la vista de todos toma el dispositivo, con broma o sin ella, y puede pensárselo mejor.",
};
