import type * as en from "./en";

export const words: typeof en.words = {
  title: "Análisis",
  whose: "Jugadas de",
  weighing: "Sopesando cada jugada…",
  notOver: "Solo se puede analizar una partida terminada.",
  why: "La probabilidad de ganar con cada jugada, según lo que se sabía en ese momento. Son estimaciones, de partidas imaginadas contra rivales sensatos.",
  discard: "El descarte",
  aim: (turn) => `${turn}, la pistola`,
  played: "elegida",
  close: "dentro del margen de error",
  best: "Fue la mejor jugada.",
  asGood: "La diferencia con la mejor jugada está dentro del margen de error.",
  hopeless: "Ninguna jugada podía ganar.",
  cost: (points) => `Costó ${points} puntos porcentuales.`,
  worst: (when, points) => `Aquí se perdió más: ${when} (${points} puntos porcentuales).`,
  flawless: "Ninguna jugada fue peor que la mejor más allá del margen de error.",
};

export const gentle: typeof en.gentle = { aim: (turn) => `${turn}, la pistola de agua` };
