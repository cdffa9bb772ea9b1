import type * as en from "./en";

const NOT_HERE = "Esa partida no está guardada en este navegador.";

export const words: typeof en.words = {
  runsHere: "Esta copia funciona en tu navegador, sin servidor.",
  worksOffline: "Funciona sin conexión y puede ir en tu pantalla de inicio.",
  severalPhones: "¿Tienes un código?",
  downloading: "Los juegos aún se están cargando. Seguirá por sí solo.",
  updated: "Hay una versión nueva. Tus partidas se conservan.",

  saved: "Partidas guardadas",
  howLong: "¿Cuánto tiempo se guardan?",
  savedWhere:
    "Se quedan en este navegador hasta que las borres o se borren sus datos. Safari lo hace tras una semana sin visitas, salvo que juegues desde la pantalla de inicio.",
  phases: { lobby: "Sin empezar", playing: "Continuar", over: "Terminada" },
  showAll: (count) => `Mostrar las ${count}`,
  showFewer: "Mostrar menos",
  delete: "Borrar",
  deleteNamed: (game) => `Borrar ${game}`,
  deleteWhy: "Esto borra de este navegador la partida, su marcador y sus repeticiones, y no se puede deshacer.",
  notDeleted: "El navegador no ha dejado borrarla. Inténtalo otra vez.",
  blocked:
    "Este navegador no deja que Divvy guarde nada, así que no puede empezar ninguna partida. Permite los datos de este sitio y recarga la página.",

  otherTab: "Abierta en otra pestaña",
  otherTabWhy: "Esta partida está guardada y sigue en la última pestaña que la abrió.",
  playHere: "Jugar aquí",
  restarted: "La partida se ha detenido, quizá por falta de memoria. Sigue desde su última jugada.",
  noEngine: "Este navegador no puede ejecutar los juegos",
  report: "Descargar su informe",
  reporting: "Jugando las partidas del informe. En un móvil puede tardar un minuto o más.",

  needs: {
    phones: "Para jugar en varios móviles, con un código de sala o un enlace, hace falta un servidor.",
    tv: "Para jugar en la tele con los móviles hace falta un servidor.",
    class: "Para una clase con varias mesas hace falta un servidor.",
    pdf: "Para un PDF de las cartas hace falta un servidor. Descarga el CSV y ábrelo allí en el editor de mazos.",
  },
  server: {
    title: "Hace falta un servidor",
    invited: "Si te han dado un código, abre la dirección de la pantalla del anfitrión y escríbelo allí.",
    without: "Con un solo móvil para todos no hace falta: elige «En un solo dispositivo» en la página de inicio.",
    getOne: "Cómo conseguir uno",
    how: "Sirve cualquier portátil, gratis y sin internet. Consigue el código fuente de Divvy y ejecuta esto en su carpeta.",
    container: "En Mac, Windows o Linux, con Docker:",
    linux: "O en Debian, también en una Raspberry Pi:",
    then: "Después abre la dirección que muestra. Los detalles están en el README.",
  },

  endings: {
    no_such_room: {
      title: "Esa partida no está aquí",
      why: `${NOT_HERE} Una partida se queda en el dispositivo donde empezó, y para compartirla con un enlace hace falta un servidor.`,
    },
  },
  refusals: {
    offline: "Divvy no se ha descargado entero. Comprueba la conexión e inténtalo otra vez.",
    not_found: "Este sitio ha cambiado desde que se abrió la página. Recárgala: tus partidas se conservan.",
    no_engine:
      "Los juegos necesitan WebAssembly con SIMD, que este navegador no tiene o ha desactivado. Usa Chrome 91, Firefox 98 o Safari 16.4, o posterior. Las reglas sí se pueden leer aquí.",
    crashed: "Este navegador no pudo terminarlo, quizá por falta de memoria o de tiempo. Inténtalo otra vez: tus partidas se conservan.",
    job_failed: "Este navegador no pudo terminar la búsqueda, quizá por falta de memoria. Tu mazo no ha cambiado.",
    unreadable: "No se ha podido leer ese archivo. Elígelo otra vez.",
    no_such_room: NOT_HERE,
    not_saved:
      "No se ha podido guardar, así que nada ha cambiado. El almacenamiento de este navegador está lleno o bloqueado: libera espacio e inténtalo otra vez.",
    damaged_room: "Esta partida no se puede abrir. Si la guardó una versión más nueva de Divvy, recarga la página.",
    busy: "Divvy sigue ocupado con la tarea anterior. Inténtalo en un momento.",
    needs_server: "Para eso hace falta un servidor.",
  },
};
