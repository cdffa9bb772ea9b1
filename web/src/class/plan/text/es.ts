import { plural } from "../../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  plan: "El plan",
  lesson: "Lección",
  openFile: "Abrir el archivo de un plan",
  forget: "Quitar este plan",
  forgetWhy: "Se quita de este navegador. Los archivos y las clases no cambian.",

  treatments: "Tratamientos",
  treatmentsWhy: "Cada mesa ve sus propias reglas, pero no los nombres de los tratamientos hasta que los reveles.",
  treatment: (number) => `Tratamiento ${number}`,
  changeRules: "Cambiar sus reglas",
  add: "Añadir un tratamiento",
  remove: "Quitar",
  needsName: "Ponle un nombre.",
  nameTaken: "Otro tratamiento ya tiene este nombre.",

  tablesAndRounds: "Mesas y rondas",
  tableCount: "Mesas",
  tableCountWhy: "De cuatro a seis estudiantes forman una buena mesa.",
  rotate: "Rotar los tratamientos",
  rotating: (rounds) => `En ${rounds} rondas cada estudiante pasa por todos los tratamientos, aunque mezcles las mesas.`,
  notRotating: "Cada mesa conserva su tratamiento en todas las rondas.",
  schedule: "Qué juega cada mesa",
  round: (number) => `Ronda ${number}`,
  everyRound: "Todas las rondas",
  unplayed: (names) => `Ninguna mesa juega ${names}.`,
  tooFewSeats: "Esas mesas no tienen asientos para toda la clase.",

  keep: "Conservar este plan para otra clase",
  keepWhy: "Un plan contiene los tratamientos, las mesas y las preguntas, y nada sobre el alumnado.",
  planName: "Nombre del plan",
  save: "Conservar en este navegador",
  replace: "Sustituir el plan con este nombre",
  saveFile: "Descargar como archivo",
  saved: "El plan se conserva en este navegador.",
  notStored: "Este navegador no puede guardar el plan. Descárgalo como archivo.",
  mendFirst: "Corrige antes el campo marcado.",

  changePlan: "Cambiar el plan",
  changed: "El plan rige desde la próxima ronda.",
  displaces: (count) =>
    plural(
      count,
      "# estudiante pierde su mesa y el resumen de su partida, y pasa a otra. El resto se queda donde está.",
      "# estudiantes pierden su mesa y el resumen de su partida, y pasan a otras. El resto se queda donde está.",
    ),
  fillsNewTables: "Parte del alumnado pasa a las mesas nuevas y deja el resumen de su partida. El resto se queda donde está.",
  changesPlayed: (names) =>
    `Las reglas de ${names} cambian, pero el nombre no. Ponle otro nombre para distinguir sus partidas de las anteriores.`,

  file: {
    notOpened: (name, why) => `No se abrió ${name}. ${why}`,
    notAPlan: "No es el plan de una lección.",
    notUtf8: "No es texto en UTF-8. Guárdalo de nuevo con esa codificación.",
    notJson: (detail) => `No es JSON: ${detail}`,
    unknownKey: (place, keys) => `«${place}» no existe. Ahí las claves son: ${keys}.`,
    mustBe: (place, wanted) => `«${place}» debe ser ${wanted}.`,
    object: "un objeto",
    string: "texto",
    list: (least, most) => `una lista de ${least} a ${most} elementos`,
    whole: (least, most) => `un número entero de ${least} a ${most}`,
    ownName: (most) => `un nombre propio, de 1 a ${most} caracteres`,
  },
};
