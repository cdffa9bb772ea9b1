import type { Section } from "../../game";

const ARMS = {
  gun: "pistola",
  aKnife: "un cuchillo",
  weapon: "arma",
  aWeapon: "un arma",
  Weapons: "Armas",
  attack: "ataque",
};
const PRANKS = {
  gun: "pistola de agua",
  aKnife: "una tarta",
  weapon: "broma",
  aWeapon: "una broma",
  Weapons: "Bromas",
  attack: "lanzamiento",
};

const sections = ({ gun, aKnife, weapon, aWeapon, Weapons, attack }: typeof ARMS): Section[] => [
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

const credits =
  "The Robbery se publicó en 2021 como proyecto estudiantil del curso Experimental Game Design de la Northeastern University.";

export const es = { words: { sections: sections(ARMS), credits }, gentle: { sections: sections(PRANKS) } };
