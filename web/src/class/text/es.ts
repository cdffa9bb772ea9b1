import { plural } from "../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  teachTitle: "Enseñar con The Robbery",
  teachWhy: "¿Qué le hace un arma a una negociación? Que cada mesa juegue una versión distinta, y comparad.",
  teachSteps: [
    "Abre la clase y proyecta la vista general.",
    "El alumnado entra con un solo código y se reparte por las mesas.",
    "Inicia todas las mesas y luego comentad los resultados en paralelo.",
  ],
  teachNote:
    "No hacen falta cuentas. Primero se muestra un aviso de contenido, y se puede elegir un texto sin violencia o solo mirar.",
  tableCount: "Mesas",
  tableCountWhy: "De cuatro a seis estudiantes forman una buena mesa.",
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
  plan: "Mesas y versiones",
  settings: "Chat y ajustes",

  show: "Mostrar",
  boards: { tables: "Mesas", results: "Resultados", questions: "Debate" },
  watch: "Mirar",
  notStarted: "Sin empezar",
  jobTalk: "Hablando del trabajo",
  talks: (offers, attacks) => `${plural(offers, "# oferta", "# ofertas")}, ${plural(attacks, "# ataque", "# ataques")}`,
  outcomes: { deal: "Hubo trato", time: "Sin tiempo", stopped: "Detenida" },

  noResults: "Las mesas aparecerán aquí, en paralelo, según terminen.",
  time: "Tiempo hasta el trato",
  attacks: "Ataques",
  lies: "Mentiras",
  inequality: "Desigualdad",
  shares: "Partes",
  meanOf: (count) => plural(count, "# partida", "Media de # partidas"),
  round: (number) => `partida ${number}`,
  bots: (count) => plural(count, "# bot", "# bots"),
  measuresWhy:
    "La desigualdad es el coeficiente de Gini de las partes: 0 es un reparto igual. Las mentiras son afirmaciones falsas hechas en el juego, no de viva voz. Unas pocas mesas dan para un debate, no para un estudio.",
  botsCaveat: "Las partidas con bots no dicen nada sobre cómo se comportan las personas.",
  withBots: "Incluir partidas con bots",
  questions: [
    "¿Qué pensabas hacer al ver tu segunda papeleta? ¿Qué hiciste?",
    "¿Quién actuó primero en tu mesa? ¿Por codicia o por miedo?",
    "Las papeletas de trabajo no afectan a las reglas. ¿Cambiaron quién merecía qué?",
    "¿Cuándo fue útil mentir y cuándo fue peligrosa la verdad?",
    "¿Qué cambió cuando se podía conservar el dinero? ¿Y con una segunda amenaza?",
    "¿Es justo un trato que todos aceptan si algunos tenían miedo? ¿Dónde se ve eso fuera del juego?",
  ],
  designerSaw:
    "Quien diseñó el juego esperaba que las papeletas sirvieran para negociar, y vio que se usaban para adelantarse, por miedo.",

  data: "Datos de la clase",
  dataWhy: "La exportación usa seudónimos en lugar de nombres y no incluye el chat.",
  exportCsv: "Exportar CSV",
  delete: "Borrar la clase",
  deleteWhy: "Esto borra del servidor sus nombres, chat, partidas y resultados, y no se puede deshacer.",
  deleteForGood: "Borrar para siempre",
};

export const gentle: typeof en.gentle = {
  teachWhy: "¿Qué le hace una broma oculta a una negociación? Que cada mesa juegue una versión distinta, y comparad.",
  talks: (offers, pranks) => `${plural(offers, "# oferta", "# ofertas")}, ${plural(pranks, "# broma", "# bromas")}`,
  attacks: "Bromas",
};
