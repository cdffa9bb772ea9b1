import type * as en from "./en";

export const words: typeof en.words = {
  chat: "Chat",
  unread: (count) => `Chat, ${count} sin leer`,
  lines: "Mensajes",
  empty: "Nadie ha dicho ni una palabra.",
  off: "El chat está desactivado.",
  message: "Di algo",
  send: "Enviar",
  says: (name, words) => `${name}: ${words}`,
  teacher: "Aviso de quien da la clase",
  gallery: "Grada",
  inGallery: "Estás en la grada. Solo te leen quienes también están fuera.",
  stranded: {
    gallery: "Escribiste esto para la galería, que ya se ha cerrado. No se ha enviado.",
    table: "Escribiste esto para la mesa, pero ahora solo te lee la galería. No se ha enviado.",
    moved: "Escribiste esto en otra mesa. No se ha enviado.",
  },
  sendTo: { table: "Enviarlo a todos los presentes", gallery: "Enviarlo a la galería" },
  quick: "Frases rápidas",
  phrases: {
    ready: "¡Vamos!",
    one_moment: "Un momento.",
    hurry: "Tic, tac…",
    nice: "Bien jugado.",
    ouch: "¡Ay!",
    good_game: "Buena partida.",
    one_more: "¿Otra?",
  },
};
