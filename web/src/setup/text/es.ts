import { number, plural } from "../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  game: "Juego",
  pitch: {
    "cant-win": "Gana el número más alto, pero cada carta dice qué números no pueden ganar. A menudo no gana nadie.",
    robbery: "Hablad hasta acordar el reparto del dinero. Puede que alguien esconda algo.",
  },
  cantWinSteps: [
    "En cada turno, todos eligen una carta en secreto.",
    "Cada carta tiene una regla que tumba otros números. Si la tuya aguanta, corona tu montón.",
    "Al final gana la carta superior más alta que ninguna regla apilada vete.",
  ],
  robberySteps: [
    "Sacas dos papeletas secretas: cómo salió tu trabajo y quizá un arma. Se puede mentir.",
    "No hay turnos. Propón un reparto del dinero o apoya el de otra persona.",
    "Cuando todos los que quedan apoyan una oferta, gana la parte mayor.",
  ],

  gunsFire: "Las pistolas disparan",
  gunsFireWhen: { before: "Antes de las reglas", after: "Después" },
  gunsFireWhy: {
    before: "Una carta alcanzada no tumba a nadie.",
    after: "Solo se puede alcanzar una carta que aguante.",
  },
  ownDeck: "Con la baraja propia de esta sala.",

  preset: "Versión",
  presets: { peaceful: "Pacífica", stakes: "Apuestas", standard: "Estándar" },
  presetWhy: {
    peaceful: "Una pistola. Todo el dinero se devuelve.",
    stakes: "Una pistola. Quien más recibe se queda su parte.",
    standard: "Una pistola y un cuchillo. Quien más recibe se queda su parte.",
  },
  clock: "Tiempo para acordar",
  clockWhy: "Si se agota, no gana nadie.",
  duration: (seconds) =>
    !seconds ? "Sin límite" : seconds % 60 ? `${seconds} segundos` : plural(seconds / 60, "# minuto", "# minutos"),
  moreOptions: "Reglas de la casa",
  usual: "Lo habitual",
  guns: "Pistolas",
  knives: "Cuchillos",
  slips: "Papeletas por montón",
  failures: "Trabajos fallidos",
  bank: "Dinero de la banca",
  stakes: "Apuesta de cada asiento",
  stakesWhy: "Una cantidad por asiento, lo que también fija el número de jugadores. Una sola cantidad vale para todos.",
  stakesRead: (stakes) =>
    `${stakes.length > 1 ? `${stakes.length} asientos` : "Cada asiento"}: ${stakes.map((stake) => number(stake)).join(" + ")}`,
  no: "No",
  unreadable: {
    notWhole: "Escribe cantidades enteras en cifras, como 25 o 1000.",
    ambiguous:
      "Eso se puede leer de dos maneras: una coma o un espacio puede cerrar una cantidad o ir dentro de ella. Sepáralas con punto y coma, como en 1000; 1500.",
  },
  problems: {
    range: (least, most) => `Escribe un número entero entre ${least} y ${most}.`,
    count: (least, most) => `Escribe una cantidad por asiento, para entre ${least} y ${most} asientos.`,
    weapons: (_, most) => `Harían falta más papeletas que las ${most} de un montón.`,
    pot: (least, most) => `Las apuestas y el dinero de la banca deben sumar entre ${least} y ${most}.`,
  },
  otherProblem: "Con esto no se puede jugar.",
  payout: {
    label: "El dinero",
    options: { "": "Según la versión", richest: "La parte mayor se conserva", returned: "Se devuelve todo" },
  },
  ties: { label: "Empate en la parte mayor", options: { "": "Ganan todos los empatados", nobody: "No gana nadie" } },
  knife_reach: {
    label: "Los vecinos son",
    options: { "": "Los más cercanos que siguen dentro", seat: "Solo las sillas contiguas" },
  },
  fumbler: "Quien falla puede recogerlo",

  levels: {
    normal: { name: "Normal", about: "Un rival a tu altura." },
    easy: { name: "Fácil", about: "Sensato, ideal para empezar." },
    strong: { name: "Fuerte", about: "Juega a ganar." },
    peacemaker: { name: "Pacificador", about: "Quiere un trato justo, y pronto." },
    haggler: { name: "Regateador", about: "Pide más y cede despacio." },
    opportunist: { name: "Oportunista", about: "Farolea y aprovecha cualquier ocasión." },
    fearful: { name: "Miedoso", about: "Se adelanta a quien parezca una amenaza." },
    random: { name: "Al azar", about: "No tiene ni idea de lo que hace." },
  },
};

export const gentle: typeof en.gentle = {
  robberySteps: [
    "Sacas dos papeletas secretas: cómo salió tu trabajo y quizá una broma. Se puede mentir.",
    ...words.robberySteps.slice(1),
  ],
  gunsFire: "Las pistolas de agua se usan",
  presetWhy: {
    peaceful: "Una pistola de agua. Todo el dinero se devuelve.",
    stakes: "Una pistola de agua. Quien más recibe se queda su parte.",
    standard: "Una pistola de agua y una tarta. Quien más recibe se queda su parte.",
  },
  guns: "Pistolas de agua",
  knives: "Tartas",
};
