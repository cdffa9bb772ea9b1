import type * as en from "./en";

export const words: typeof en.words = {
  whoPlays: "¿Quién juega?",
  howItGoes:
    "Os pasáis este dispositivo, y nadie ve los secretos de los demás. Escribid los nombres en el orden en que estáis sentados.",
  name: "Nombre de quien juega",
  addPlayer: "Añadir",
  newName: "Nombre",
  rename: "Cambiar el nombre",
  changePlayers: "Cambiar jugadores",
  elsewhere: "Esta partida se juega en un solo dispositivo",
  elsewhereWhy: "Quienes juegan se pasan un móvil o una tableta. Esta pantalla puede mostrar la mesa, sin secretos.",
  botsSaid: "Lo que han dicho los bots",

  passTo: (name) => `Pásaselo a ${name}`,
  lookAway: "Que nadie más mire.",
  iAm: (name) => `Soy ${name}`,
  notMe: "No soy yo",
  whoHasIt: "¿Quién eres?",
  whoHasItWhy: (name) => `Pásale el dispositivo a ${name}, o di quién mira antes.`,
  hide: "Tapar",
  done: "Listo: tapar",
  notMade: "Esa jugada no se ha hecho. Mira la mesa e inténtalo otra vez.",

  gather: "Enséñalo a todos",
  gatherWhy: "Pon el dispositivo donde todos lo vean.",
  reveal: "Descubrir",
  goOn: "Todos lo han visto",
};
