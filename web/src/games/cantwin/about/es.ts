import type * as en from "./en";

export const words: typeof en.words = {
  title: "You Can't Win",
  size: "3–10 jugadores · cartas",
  pitch: "Gana el número más alto, pero cada carta dice qué números no pueden ganar. A menudo no gana nadie.",
  steps: [
    "En cada turno, todos eligen una carta en secreto.",
    "Cada carta tiene una regla que tumba otros números. Si la tuya aguanta, corona tu montón.",
    "Al final gana la carta superior más alta que ninguna regla apilada vete.",
  ],
  byline: "You Can't Win es de Talen Lee.",
  options: {
    guns_fire: {
      label: "Las pistolas disparan",
      choices: { before: "Antes de las reglas", after: "Después" },
      why: {
        before: "Una carta alcanzada no tumba a nadie.",
        after: "Solo se puede alcanzar una carta que aguante.",
      },
    },
  },
  refusals: {
    already_picked: "Ya has elegido, y no se puede cambiar.",
    discards_first: "Se juega cuando todos hayan descartado.",
    no_discard: "No tienes nada que descartar.",
    guns_first: "Este turno aún no ha terminado.",
    no_gun: "Ahora no tienes con qué apuntar.",
    not_in_hand: "Esa carta no está en tu mano.",
    bad_target: "No puedes apuntar ahí.",
  },
  page: ["Crear una baraja", "Edita, prueba, juega e imprime"],
};

export const gentle: typeof en.gentle = {
  options: { guns_fire: { ...words.options.guns_fire, label: "Las pistolas de agua se usan" } },
};
