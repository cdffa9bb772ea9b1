import type * as en from "./en";

export const words: typeof en.words = {
  which: "¿Qué asiento?",
  whichWhy: "Este navegador tiene estos asientos en la sala. Cada pestaña juega uno, y los demás se conservan.",
  playAs: (name) => `Jugar como ${name}`,
  asTeacher: "Dirigir la clase",
  unnamed: "El asiento que ya tenía este navegador",
  change: "Cambiar de asiento",

  lost: "Tu antiguo asiento no está en esta sala. Se abandonó, se quitó o pasó a otro móvil.",
  lostToOther: (name) => `El asiento de ${name} ha pasado a otro móvil y ya no funciona en este.`,
  lostForGood: (name) => `A ${name} le han sacado de esta sala, o se ha ido.`,

  teacherLink: "Enlace docente",
  teacherLinkWhy:
    "Guarda este enlace para dirigir la clase desde cualquier dispositivo. No lo proyectes: quien lo tenga dirige la clase.",
  notStored: "Este navegador no guarda nada. Puedes recargar, pero si cierras esta pestaña pierdes tu asiento.",
  notStoredTeacher:
    "Este navegador no guarda nada. Puedes recargar, pero si cierras esta pestaña dejas de dirigir la clase.",
  understood: "Entendido",
  saveLink: "Guardar un enlace",

  yourPhoneDied: "¿Jugabas en otro móvil?",
  typeItsName: "Escribe el nombre que tenías.",
  askFor: (name) => `Pedir el asiento de ${name}`,
  isThatYou: (name) => `${name} está en esta sala, pero ausente. Si eres tú, pide el asiento.`,
  asking: (name) => `Pidiendo el asiento de ${name}`,
  waitForHost: (host) => `Se ha pedido a ${host} que te lo ceda.`,
  waitForTeacher: "Se ha pedido a quien da la clase que te lo ceda.",
  hostAway: "El anfitrión también está ausente. Quien esté en la sala lo será en medio minuto, y podrá cedértelo.",
  yourNumber: (ask) => `Tu petición es la número ${ask}.`,

  asked: (name, ask) => `Alguien pide el asiento de ${name} (petición ${ask}).`,
  handOver: "Cederlo",
  turnDown: "Rechazar",
  handTo: (name) => `Ceder el asiento a ${name}`,
  handOverTitle: (name) => `El asiento de ${name}`,
  handOverWhy: (name) =>
    `Quien llega recibe el asiento, las victorias y los secretos de ${name}, y su antiguo móvil los pierde. Asegúrate de saber quién es.`,
  handedOver: (name) => `El asiento de ${name} ha pasado a otro móvil.`,
  handedTo: (name, to) => `El asiento de ${name} ha pasado a ${to}.`,
};
