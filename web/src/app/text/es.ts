import type * as en from "./en";

export const words: typeof en.words = {
  home: "Inicio de Divvy",
  toHome: "Volver al inicio",
  close: "Cerrar",
  cancel: "Cancelar",
  reload: "Recargar",
  notFound: "Esta cámara está vacía",
  notFoundWhy: "No hay ninguna página en esta dirección.",
  broken: "El golpe ha salido mal",
  brokenWhy: "No se ha podido mostrar esta página. Recárgala: conservas tu asiento.",
  tryingAgain: "Reintentando…",
  rules: "Reglas",
  unofficial: "Divvy no es oficial y su baraja es nuestra.",

  settings: "Ajustes",
  language: "Idioma",
  modelMade: "Las traducciones al español y al alemán las ha hecho un modelo de lenguaje.",
  fetchingLanguage: "Se está descargando el idioma…",
  theme: "Colores",
  themes: { system: "Automático", light: "Claro", dark: "Oscuro" },
  sound: "Sonido",
  gentle: "Texto sin violencia",
  gentleWhy: "Pistolas de agua y tartas. Las reglas no cambian.",
};
