import { plural } from "../../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  teachTitle: "Enseñar con The Robbery",
  teachWhy: "¿Qué le hace un arma a una negociación? Que cada mesa juegue una versión distinta, y comparad.",
  versions: {
    title: "Las tres versiones originales",
    question: "¿Qué le hacen a la negociación las apuestas y una segunda arma?",
    names: ["Pacífica", "Apuestas", "Estándar"],
  },
  money: {
    title: "Quién se queda el dinero",
    question: "¿Se negocia de otra forma si solo se conserva la parte mayor?",
    names: ["Solo la parte mayor", "Cada cual su parte"],
  },
  threats: {
    title: "Con amenazas y sin ellas",
    question: "¿Se usa menos un arma cuando se puede amenazar con ella?",
    names: ["Con amenazas", "Sin amenazas"],
  },
  jobTalk: "Hablando del trabajo",
  talks: (offers, attacks) => `${plural(offers, "# oferta", "# ofertas")}, ${plural(attacks, "# ataque", "# ataques")}`,
  outcomes: { deal: "Hubo trato", time: "Sin tiempo", stopped: "Detenida" },
  time: "Tiempo hasta el trato",
  attacks: "Ataques",
  lies: "Mentiras",
  inequality: "Desigualdad",
  shares: "Partes",
  measuresWhy: "La desigualdad es el coeficiente de Gini de las partes. Las mentiras son afirmaciones falsas en el juego.",
  questions: [
    "¿Qué pensabas hacer al ver tu segunda papeleta? ¿Qué hiciste?",
    "¿Quién actuó primero en tu mesa? ¿Por codicia o por miedo?",
    "Las papeletas de trabajo no afectan a las reglas. ¿Cambiaron quién merecía qué?",
    "¿Cuándo fue útil mentir y cuándo fue peligrosa la verdad?",
    "¿Qué regla influyó más en tu forma de jugar? ¿Qué habrías hecho sin ella?",
    "¿Es justo un trato que todos aceptan si algunos tenían miedo? ¿Dónde se ve eso fuera del juego?",
  ],
  designerSaw:
    "Quien diseñó el juego esperaba que las papeletas sirvieran para negociar, y vio que se usaban para adelantarse, por miedo.",
};

export const gentle: typeof en.gentle = {
  teachWhy: "¿Qué le hace una broma oculta a una negociación? Que cada mesa juegue una versión distinta, y comparad.",
  versions: { ...words.versions, question: "¿Qué le hacen a la negociación las apuestas y una segunda broma?" },
  threats: {
    title: "Con advertencias y sin ellas",
    question: "¿Se gasta menos una broma cuando se puede advertir de ella?",
    names: ["Con advertencias", "Sin advertencias"],
  },
  talks: (offers, pranks) => `${plural(offers, "# oferta", "# ofertas")}, ${plural(pranks, "# broma", "# bromas")}`,
  attacks: "Bromas",
};
