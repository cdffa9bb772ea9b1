import { plural } from "../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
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
  over: "Terminada",
  length: "Duración",
  ending: "Final",

  noResults: "Las mesas aparecerán aquí, en paralelo, según terminen.",
  meanOf: (count) => plural(count, "# partida", "Media de # partidas"),
  round: (number) => `partida ${number}`,
  bots: (count) => plural(count, "# bot", "# bots"),
  botsCaveat: "Las partidas con bots no dicen nada sobre cómo se comportan las personas.",
  withBots: "Incluir partidas con bots",

  data: "Datos de la clase",
  dataWhy: "La exportación usa seudónimos en lugar de nombres y no incluye el chat.",
  exportCsv: "Exportar CSV",
  delete: "Borrar la clase",
  deleteWhy: "Esto borra del servidor sus nombres, chat, partidas y resultados, y no se puede deshacer.",
  deleteForGood: "Borrar para siempre",
};
