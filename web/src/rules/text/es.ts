import type { Section } from "../section";
import type * as en from "./en";

const ARMS = {
  gun: "pistola",
  guns: "pistolas",
  aKnife: "un cuchillo",
  weapon: "arma",
  aWeapon: "un arma",
  Weapons: "Armas",
  shoot: "disparar a",
  attack: "ataque",
};
const PRANKS = {
  gun: "pistola de agua",
  guns: "pistolas de agua",
  aKnife: "una tarta",
  weapon: "broma",
  aWeapon: "una broma",
  Weapons: "Bromas",
  shoot: "mojar",
  attack: "lanzamiento",
};

const cantWin = ({ gun, guns, shoot }: typeof ARMS): Section[] => [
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

const robbery = ({ gun, aKnife, weapon, aWeapon, Weapons, attack }: typeof ARMS): Section[] => [
  {
    title: "Preparación",
    points: [
      "Cada cual saca una papeleta de trabajo: éxito o fracaso. No cambia nada en las reglas; sirve para discutir.",
      `El dinero se pone en la mesa. Luego cada cual saca una segunda papeleta: una ${gun}, ${aKnife} o nada. Pueden sobrar papeletas.`,
      "A partir de ahí no hay turnos. Cualquiera puede actuar en cualquier momento, y cuenta quien llegue primero.",
      { ruling: "Pueden jugar de dos a doce. El dinero es de mentira." },
    ],
  },
  {
    title: "Hablar",
    points: [
      "Puedes afirmar lo que quieras sobre tus papeletas. Para los demás, una mentira es igual que la verdad.",
      "Puedes enseñar una papeleta, lo que la demuestra.",
      { ruling: "El chat no afecta a las reglas." },
    ],
  },
  {
    title: Weapons,
    points: [
      `Una ${gun} alcanza a cualquiera; ${aKnife}, a un vecino.`,
      {
        ruling:
          "Un vecino es quien esté más cerca a cada lado y siga dentro. Con una opción, las sillas vacías cortan el paso.",
      },
      `Tu ${weapon} es secreta hasta que la declares con verdad, la enseñes o la uses. Un ${attack} secreto siempre deja fuera a su objetivo.`,
      `Con ${aWeapon} conocida pides cara o cruz. Si aciertas, el objetivo queda fuera. Si fallas, se te cae a la mesa.`,
      `Quien queda fuera lo suelta todo, no juega más y no puede hablar con el resto. Se lleva ${aWeapon} caída quien la pida primero, salvo quien dejó fuera a su dueño.`,
      {
        ruling:
          "Puedes recoger lo que se te cayó, y puedes tener varias. Quienes están fuera no conocen ningún secreto hasta el final.",
      },
    ],
  },
  {
    title: "El trato",
    points: [
      "La partida termina cuando todos los que siguen dentro acuerdan un reparto. La parte mayor gana y se conserva. El resto vuelve a su origen.",
      {
        ruling:
          "Se acepta apoyando una oferta. Tienes una sola oferta y apoyas una sola a la vez. Una oferta nueva pierde los apoyos de la anterior, y todas se retiran cuando alguien queda fuera.",
      },
      {
        ruling:
          "Ganan todos los que empaten en la parte mayor, pero una parte de cero no gana. El dinero vuelve en proporción a lo que puso cada cual. Si hay reloj y se agota, no gana nadie.",
      },
    ],
  },
  {
    title: "Tres versiones",
    points: [
      `La pacífica tiene una ${gun} y todo el dinero se devuelve. En la de apuestas, quien más recibe se queda su parte. La estándar añade ${aKnife}.`,
      `Quien diseñó el juego probó las tres esperando que ${aWeapon} sirviera para negociar, y vio que se usaba para adelantarse, por miedo.`,
    ],
  },
];

export const words: typeof en.words = {
  sections: { "cant-win": cantWin(ARMS), robbery: robbery(ARMS) },
  ruling: "Nuestro criterio",
  rulingMeans: "señala un punto que el reglamento no aclara y que Divvy ha decidido.",
  creditsTitle: "Créditos",
  credits: {
    "cant-win":
      "You Can't Win es un juego de cartas de Talen Lee. Su reglamento no detalla las cartas, así que esta baraja es un diseño nuestro.",
    robbery:
      "The Robbery se publicó en 2021 como proyecto estudiantil del curso Experimental Game Design de la Northeastern University.",
  },
  source: "Lee el original.",
  unofficial: "Divvy no es oficial, y estas reglas están escritas con nuestras palabras.",
  tryIt: "Probar una partida guiada",
};

export const gentle: typeof en.gentle = { sections: { "cant-win": cantWin(PRANKS), robbery: robbery(PRANKS) } };
