import type * as en from "./en";

export const words: typeof en.words = {
  headline: ["El golpe salió bien.", "Ahora, a repartir."],
  haveCode: "¿Tienes un código de sala?",
  codeMissing: "Escribe el código de la pantalla del anfitrión.",
  join: "Unirse",
  backTo: (code) => `Volver a ${code}`,
  withFriends: "Jugar con amigos",
  oneDevice: "En un solo dispositivo",
  againstBots: "Jugar contra bots",
  learn: "Aprender a jugar",
  learnFailed: "No se ha podido abrir una sala para tu primera partida. Inténtalo en un momento.",
  openRoom: "Abrir la sala",
  more: "Más",
  elsewhere: {
    tv: ["Jugar en la tele", "Una pantalla grande y los móviles"],
    teach: ["Dar una clase", "Varias mesas y después el debate"],
    replay: ["Abrir una partida", "Repasa una partida guardada"],
  },
  tvWhy:
    "Esta pantalla mostrará la mesa y un código para los móviles. No ocupa asiento. Quien entre primero será el anfitrión.",
  tvCode: "O muestra una sala ya abierta",
  show: "Mostrar",
  privacy: "Sin cuentas ni rastreo.",
};
