import { plural } from "../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  teachSteps: [
    "Elige una lección o planea la tuya, y abre la clase.",
    "El alumnado entra con un solo código y se sienta al azar.",
    "Jugad una o varias rondas, revela los tratamientos y comentad los resultados.",
  ],
  teachNote:
    "No hacen falta cuentas. Primero se muestra un aviso de contenido, y se puede elegir un texto sin violencia o solo mirar.",
  open: "Abrir la clase",

  yourClass: "Tu clase",
  overview: "Vista general de la clase",
  students: (count) => plural(count, "# estudiante", "# estudiantes"),
  project: "Proyectar",
  startAll: "Iniciar todas",
  pauseAll: "Pausar todas",
  resumeAll: "Reanudar todas",
  endAll: "Terminar todas",
  rehearse: "Ensayar con bots",
  plan: "Cambiar el plan",
  settings: "Chat y ajustes",

  flow: "La lección",
  joining: "Entrada",
  roundTitle: (number) => `Ronda ${number}`,
  advice: {
    join: "Proyecta la vista general para que todos entren y encuentren su mesa. Esta pantalla muestra los tratamientos: no la enseñes.",
    rehearsing: "Los bots están ensayando. El alumnado no ve nada, y no cuenta.",
    play: (playing, tables) =>
      `${playing} de ${plural(tables, "# mesa", "# mesas")} ${playing === 1 ? "está" : "están"} jugando.`,
    between: (round) =>
      `La ronda ${round} ha terminado y los tratamientos han rotado. Mezcla las mesas o empieza con las mismas.`,
    seated: (round) => `Inicia la ronda ${round} cuando todos hayan encontrado su mesa.`,
    reveal: (round) => `La ronda ${round} ha terminado. Revela los tratamientos para comentar los resultados, o jugad otra.`,
    revealed: "Todos pueden ver los tratamientos. Repasad los resultados y luego las preguntas de Debate.",
  },
  falseStart: "Para una mesa que aún no está lista es una salida en falso: no gasta ronda y no cuenta.",
  shuffle: "Mezclar",
  shuffleWhy:
    "Cada cual recibe mesa y asiento nuevos, con los menos compañeros repetidos posibles. Los chats de las mesas se vacían.",
  keep: "Cada cual conserva su tratamiento",
  keepWhy: "Solo se mezclan las mesas que juegan lo mismo, así que se repiten más compañeros.",
  reveal: "Revelar los tratamientos",
  revealWhy: "El proyector y quienes miran verán qué juega cada mesa, aunque el experimento no ha terminado.",
  areRevealed: "Los tratamientos están revelados: el proyector muestra qué juega cada mesa.",
  hide: "Ocultar los tratamientos",
  closesDebriefs: (count, tables) =>
    `Esto cierra el resumen de la partida en ${count === 1 ? "la mesa" : "las mesas"} ${tables}, donde quizá sigan leyendo. Los resultados se conservan.`,
  unmet: (count) =>
    `${plural(count, "# estudiante no ha", "# estudiantes no han")} pasado por todos los tratamientos. Otra ronda ayudaría.`,
  repeats: (count) =>
    `${plural(count, "# estudiante va", "# estudiantes van")} a repetir un tratamiento sin haber pasado por todos. Mezclar lo evita si hay asientos.`,
  away: (names) => `Ausentes, y su mesa esperaría: ${names}. Ponlos a mirar para jugar sin ellos.`,
  lonely: (count, tables) =>
    `Hay alguien a solas en ${count === 1 ? "la mesa" : "las mesas"} ${tables}, que jugaría contra un bot.`,
  newRules: "Tus reglas han cambiado.",
  rehearsal: "Ensayo",
  next: (treatment) => `Después: ${treatment}`,

  show: "Mostrar",
  boards: { tables: "Mesas", results: "Resultados", questions: "Debate" },
  discussLater: "Las preguntas aparecerán aquí cuando empiece el debate.",
  watch: "Mirar",
  notStarted: "Sin empezar",
  over: "Terminada",
  length: "Duración",
  ending: "Final",
};
