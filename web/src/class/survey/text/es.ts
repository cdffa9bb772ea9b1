import { plural } from "../../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  questions: "Preguntas",
  questionCount: (count) => `Preguntas para la clase (${count})`,
  check: "Repaso de las reglas",
  rounds: { before: (round) => `Antes de la ronda ${round}`, after: (round) => `Tras la ronda ${round}` },
  left: (count) => plural(count, "# pregunta para ti", "# preguntas para ti"),
  more: (count) => `${count} más`,
  unfold: "Responder",
  fold: "Luego",
  skip: "Saltar",
  send: "Enviar",
  textWhy: "Tu docente puede leerlo y podría averiguar quién lo escribió. Nunca se proyecta.",
  wasRight: "Correcto.",
  wasWrong: "No exactamente. La respuesta es:",
  understood: "Entendido",
  notCounted: "Esa pregunta ya no está abierta, así que esta respuesta no cuenta.",

  fromTeacher: "De tu docente",
  announce: "Avisar",
  announcement: "Aviso",
  to: "Para",
  toAll: "Todos",
  earlier: "Ya enviados",
  sent: "Enviado.",

  projectRules: "Proyectar las reglas",
  projectRulesWhy: "Una página breve que vale para todas las mesas. Las reglas completas de abajo nombran las versiones.",

  checked: (done, asked, right) => `Repaso de las reglas: hecho por ${done} de ${asked}, ${right} sin errores.`,
  answering: (count) =>
    plural(count, "# estudiante tiene preguntas pendientes.", "# estudiantes tienen preguntas pendientes."),

  questionsWhy: "Se puede saltar cualquier pregunta, y ninguna mesa espera a una respuesta.",
  checkWhy: "Las respuestas correctas salen de las reglas de cada mesa, y los errores se explican.",
  add: "Añadir una pregunta",
  restore: "Añadir las preguntas habituales",
  edit: "Editar",
  remove: "Quitar",
  question: "Pregunta",
  untranslated: "Si la cambias, todos la leerán tal como la escribas, en un solo idioma.",
  when: "Cuándo",
  times: { before: "Antes de una ronda", after: "Tras una ronda" },
  kind: "Tipo de respuesta",
  kinds: { scale: "Escala de 1 a 5", choice: "Opciones", text: "Texto libre" },
  end: (point) => `Qué significa el ${point}`,
  choices: "Opciones, una por línea",
  who: "A quién se pregunta",
  done: "Listo",
  problems: {
    choices: (most, longest) => `Escribe de 2 a ${most} opciones distintas, de hasta ${longest} caracteres.`,
    ends: "Nombra los dos extremos de la escala con palabras distintas, o ninguno.",
    twice: "Esa pregunta ya está en la lista.",
  },
};
