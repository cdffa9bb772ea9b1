import type * as en from "./en";

export const words: typeof en.words = {
  ruling: "Nuestro criterio",
  rulingMeans: "señala un punto que el reglamento no aclara y que Divvy ha decidido.",
  creditsTitle: "Créditos",
  source: "Lee el original.",
  unofficial: "Divvy no es oficial, y estas reglas están escritas con nuestras palabras.",
  tryIt: "Probar una partida guiada",
};
