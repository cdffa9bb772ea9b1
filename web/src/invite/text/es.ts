import type * as en from "./en";

export const words: typeof en.words = {
  invite: "Invitar",
  roomCode: "Código de sala",
  codeIs: (letters) => `Código de sala ${letters}`,
  codeHidden: "El código está oculto",
  locked: "La sala está cerrada",
  scan: "Escanea para unirte",
  orOpen: "o escribe el código en",
  qr: "Código QR del enlace",
  link: "Enlace",
  copy: "Copiar",
  copied: "Enlace copiado.",
  copyYourself: "El enlace está seleccionado: cópialo desde ahí.",
  share: "Compartir",
  loopback: "Los móviles no pueden unirse porque el servidor solo escucha en este ordenador. Reinícialo con",
};
