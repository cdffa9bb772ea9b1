import { plural } from "../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  game: "Juego",

  deck: "Mazo",
  keepDeck: "El mazo propio de esta sala",
  ownDeck: "Con la baraja propia de esta sala.",

  duration: (seconds) =>
    !seconds ? "Sin límite" : seconds % 60 ? `${seconds} segundos` : plural(seconds / 60, "# minuto", "# minutos"),
  moreOptions: "Reglas de la casa",
  usual: "Lo habitual",
  amountsRead: (count, amounts) => `${count > 1 ? `${count} asientos` : "Cada asiento"}: ${amounts}`,
  yes: "Sí",
  no: "No",
  unreadable: {
    notWhole: "Escribe cantidades enteras en cifras, como 25 o 1000.",
    ambiguous:
      "Eso se puede leer de dos maneras: una coma o un espacio puede cerrar una cantidad o ir dentro de ella. Sepáralas con punto y coma, como en 1000; 1500.",
  },
  problems: {
    range: (least, most) => `Escribe un número entero entre ${least} y ${most}.`,
    count: (least, most) => `Escribe una cantidad por asiento, para entre ${least} y ${most} asientos.`,
  },
  otherProblem: "Con esto no se puede jugar.",

  levels: {
    normal: { name: "Normal", about: "Un rival a tu altura." },
    easy: { name: "Fácil", about: "Sensato, ideal para empezar." },
    strong: { name: "Fuerte", about: "Juega a ganar." },
    random: { name: "Al azar", about: "No tiene ni idea de lo que hace." },
  },
};
