import { plural } from "../../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  results: "Resultados",
  noResults: "Los resultados aparecen aquí a medida que terminan las mesas.",
  previous: "Gráfico anterior",
  next: "Gráfico siguiente",
  choosePlot: "Gráfico",
  allTables: "Todas las mesas",
  round: (number) => `Ronda ${number}`,
  mean: "Media",
  basis: "De",
  tables: (count) => plural(count, "# mesa", "# mesas"),
  games: (count) => plural(count, "# partida", "# partidas"),
  answers: (count) => plural(count, "# respuesta", "# respuestas"),
  noCase: "ningún caso",
  tooFewAnswers: "muy pocas respuestas",
  nothingYet: "No se dio en ninguna de estas partidas.",
  legend: { dot: "mesa", mean: "media", interval: "intervalo del 95 %", hollow: "con bot" },
  interval: (low, high) => `Intervalo del 95 %: de ${low} a ${high}`,
  tooFew: (least) => `Ninguna diferencia está probada: exige ${least} mesas por grupo.`,
  unclear: "Ninguna diferencia entre tratamientos está probada.",
  established: (pairs) => `Probado: ${pairs}. Lo demás puede ser azar.`,

  asked: { before: "Pregunta de antes de la ronda.", after: "Pregunta de después de la ronda." },
  scale: "De 1 a 5.",
  scaleFrom: (low, high) => `De 1 (${low}) a 5 (${high}).`,
  noDot: "Un punto exige tres respuestas.",
  chosen: "La proporción que eligió cada respuesta.",
  rightAnswers: "La proporción que acertó esta regla.",

  onlyRehearsal: "Esto es el ensayo. Los bots no dicen nada de cómo actúan las personas.",
  botsIncluded: "Se incluyen partidas con bots. Los bots no dicen nada de cómo actúan las personas.",
  botsLeftOut: (count) => plural(count, "Se omite # partida con bot.", "Se omiten # partidas con bot."),
  standInsPlayed: (count) =>
    plural(count, "Un bot suplió a alguien en # partida.", "Un bot suplió a alguien en # partidas."),
  falseStarts: (count) => plural(count, "# salida en falso no cuenta.", "# salidas en falso no cuentan."),
  withBots: "Incluir partidas con bots",

  everyGame: "Todas las partidas",
  game: "Partida",
  treatment: "Tratamiento",
  rehearsal: "Ensayo",
  falseStart: "salida en falso",
  bots: (count) => plural(count, "# bot", "# bots"),
  standIns: (count) => plural(count, "# suplente", "# suplentes"),

  reportTitle: (game) => `${game}: los resultados de la clase`,
  method:
    "Cada punto es una mesa: quienes jugaron juntos, en todas sus rondas con un mismo tratamiento. Una persona cuenta una vez en cada partida, y ninguna si un bot jugó su asiento. La unidad de los intervalos es la mesa, porque quienes la comparten se influyen; un intervalo acabado en punta sigue más allá del borde. Nunca se muestran menos de tres respuestas.",
  toDiscuss: "Para debatir",

  data: "Los datos de la clase",
  dataWhy: "Un informe para repartir, y archivos CSV con seudónimos en vez de nombres.",
  download: "Informe y datos",
  report: "Informe",
  reportWhy: "Una página con todos los gráficos, para repartir. Nombra los tratamientos, pero a ninguna persona.",
  files: {
    seats: ["Asientos", "Una fila por cada asiento de cada partida."],
    events: ["Eventos", "Una fila por cada jugada, con su tiempo."],
    answers: ["Respuestas", "Una fila por cada respuesta."],
    codebook: ["Códigos", "Qué significa cada columna, en inglés."],
    attendance: ["Asistencia", "Nombres, y nada más."],
  },
  freeText: "Incluir el texto libre en las respuestas",
  freeTextWhy: "Puede nombrar a personas.",
  idsWhy:
    "El id de una partida abre su repetición, que muestra nombres. Quita la columna «game» antes de compartir un archivo, o borra la clase.",
  recordsGone: (count) =>
    plural(
      count,
      "Falta # partida, porque su registro ha caducado.",
      "Faltan # partidas, porque sus registros han caducado.",
    ),
  delete: "Borrar la clase",
  deleteWhy: "Esto borra del servidor sus nombres, chat, respuestas, partidas y resultados, y no se puede deshacer.",
  deleteForGood: "Borrar para siempre",
};
