import type { Section } from "../../game";

const ARMS = { gun: "pistola", guns: "pistolas", shoot: "disparar a" };
const PRANKS = { gun: "pistola de agua", guns: "pistolas de agua", shoot: "mojar" };

const sections = ({ gun, guns, shoot }: typeof ARMS): Section[] => [
  {
    title: "Preparación",
    points: [
      `Hay 20 cartas de botín y dos ${guns}. Una carta de botín tiene un número y una regla que nombra otras cartas que no pueden ganar. Con tres o cuatro jugadores solo se usa una ${gun}.`,
      "Se reparten todas las cartas. Quien tenga más que la mano más corta descarta una.",
      {
        ruling:
          "Pueden jugar de tres a diez, y lo mejor es de cuatro a siete. El azar decide quién recibe primero. Tú eliges tu descarte, que es secreto hasta el final.",
      },
    ],
  },
  {
    title: "Un turno",
    points: [
      "Todos eligen una carta en secreto, sin poder cambiarla. Se revelan todas a la vez.",
      `Quien haya revelado una ${gun} puede ${shoot} una carta, que se descarta. La ${gun} se descarta en cualquier caso.`,
      {
        ruling: `El objetivo es una carta de botín que otra persona haya revelado en este turno. Dos ${guns} eligen en secreto y actúan a la vez. Van antes que las reglas, así que la regla de una carta alcanzada no hace nada; una opción invierte ese orden.`,
      },
      "Una carta cae si la nombra la regla de otra carta revelada en este turno. Todo ocurre a la vez, así que una carta que cae sigue tumbando a otras. Las reglas de turnos anteriores no tumban nada.",
      { ruling: "Las cartas que ya están en un montón no corren peligro." },
      "Si tu carta aguanta, va encima de tu montón. Tapa el número de abajo, pero todas las reglas de abajo siguen vigentes.",
    ],
  },
  {
    title: "Quién gana",
    points: [
      "Cuando se acaban las manos, tu número es el de arriba de tu montón. Queda vetado si lo nombra la regla de cualquier otra carta de cualquier montón, incluidas las tuyas.",
      `Sin montón no tienes número, y si tu última carta fue una ${gun}, pierdes. Gana el número más alto que quede. A menudo no queda ninguno, y esa es la gracia.`,
      {
        ruling: `El montón de quien acabó con una ${gun} sigue contando contra los demás. Una regla nunca nombra su propia carta. Los números iguales comparten la victoria.`,
      },
      {
        ruling:
          "«El más alto» y «el más bajo» se miden entre las cartas del turno y, al final, entre las de arriba de los montones. La carta de la regla cuenta, pero se salva.",
      },
    ],
  },
];

const credits =
  "You Can't Win es un juego de cartas de Talen Lee. Su reglamento no detalla las cartas, así que esta baraja es un diseño nuestro.";

export const es = { words: { sections: sections(ARMS), credits }, gentle: { sections: sections(PRANKS) } };
