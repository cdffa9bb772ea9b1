import { list } from "../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  you: "tú",
  away: "ausente",
  waitingFor: (names) => `Esperando a ${names}.`,
  waitingForYou: "Los demás te esperan.",
  nobodyWins: "¡No gana nadie!",
  wins: (names) => `¡${names.length > 1 ? "Ganan" : "Gana"} ${list(names)}!`,
  lastGame: "Última partida:",
  sending: "Enviando…",
  hint: "Pista",
  nextTip: "Seguir",
  closeTip: "Cerrar la pista",
  debrief: "Así fue",
  watchReplay: "Ver paso a paso",
  download: "Descargar el registro",
  fetchingAgain: "No se ha podido obtener la partida. Reintentando…",
  notFetched: "No se pudo cargar la partida. Inténtalo otra vez.",

  replay: "Repetición",
  seatName: (seat) => `Asiento ${seat}`,
  seenBy: "Visto por",
  spectator: "El público",
  step: (step, last) => `Jugada ${step} de ${last}`,
  stepSlider: "Jugada",
  previous: "Jugada anterior",
  next: "Jugada siguiente",
  noGame: "No existe esa partida",
  noGameWhy: "El enlace es incorrecto o la partida ya no se conserva.",
  upload: "Abrir un registro",
  uploadWhy:
    "Un registro es el archivo que puedes descargar al terminar una partida. El servidor lo reproduce y no lo guarda.",
  badRecord: (why) => `Ese registro no se puede reproducir: ${why}`,
  recordFaults: {
    bad_json: "El archivo no es JSON válido.",
    too_large: "El archivo es demasiado grande.",
    newer_format: "Procede de un Divvy más reciente.",
    missing_key: "Falta un dato.",
    move: "La jugada # no está permitida.",
    other: "Un dato no es válido.",
  },
};
