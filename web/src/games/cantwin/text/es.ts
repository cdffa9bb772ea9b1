import type * as en from "./en";

export const words: typeof en.words = {
  table: "Cartas en la mesa",
  stacks: "Pilas",
  hand: "Tu mano",
  targets: "Objetivos",
  beforePlay: "Antes del primer turno",
  goal: "La regla de cada carta elimina otros números. Las que sobreviven van a las pilas, y al final gana la carta superior más alta que ninguna regla apilada vete.",
  inTurn: (turn) => `Turno ${turn}`,

  dealing: "Se van a repartir las cartas.",
  discardNow: "Te sobra una carta. Descarta una.",
  othersDiscard: (names) => `Esperando a ${names}: hay que descartar una carta de más.`,
  pickNow: "Elige una carta en secreto.",
  allPick: "Elegid todos una carta en el móvil.",
  aimNow: "Dispara a una carta, o no dispares.",
  touchCard: "Elige una carta",
  wait: "Esperando a los demás",
  youPicked: (card) => `Elegida: ${card}`,
  youDiscarded: (card) => `Descartada: ${card}`,
  play: (card) => `Jugar ${card}`,
  discard: (card) => `Descartar ${card}`,
  shoot: (card) => `Disparar al ${card}`,
  hold: "No disparar",
  skip: "Saltar",
  review: "Analizar las jugadas",

  picked: "ya ha elegido",
  thinking: "está eligiendo",
  marks: {
    shot: "Abatida",
    knocked_out: "Fuera",
    held: "Sin tiro",
    stacked: "A salvo",
    barred: "Vetada",
    gun: "Pistola",
    no_stack: "Sin pila",
    beaten: "Baja",
    won: "Gana",
  },
  emptyStack: "Sin pila",
  cantWin: "No puede ganar:",
  barredBy: (causes) => `Vetada por ${causes}`,

  gunPreview: "Una pistola dispara a una carta revelada con ella y luego se descarta. Si es tu última carta, pierdes.",
  wouldKnockOut: (cards) => `Eliminaría: ${cards}.`,
  knocksOutNothing: "No eliminaría nada.",
  wouldBar: (cards) => `Vetaría: ${cards}.`,
  yourOwn: (numbers) => `${numbers} de tu mano`,
  more: (count) => `${count} más`,
  ranks: { highest: "la que sea más alta", lowest: "la que sea más baja" },

  cause: (card, rule) => `${card} («${rule}»)`,
  cardsUp: "¡Cartas boca arriba!",
  handsEmpty: "No quedan cartas. Ahora cuentan todas las reglas de todas las pilas.",
  isBeaten: (card) => `El ${card} podría ganar, pero un número más alto también.`,
  isBest: (card) => `El ${card} es el número más alto que puede ganar.`,
  wonRemark: "El número más alto que ninguna regla veta.",
  fellLast: (cards) => `Fuera en el último turno: ${cards}.`,
  jokes: [
    "Ya lo decía la caja.",
    "Un golpe perfecto. Lástima del botín.",
    "Todos frenaron a todos. Gran trabajo en equipo.",
    "El banco agradece su visita.",
    "El chófer se queda con todo.",
  ],

  guide: {
    discard: "Las manos deben ser iguales, así que sobra una carta. Elige cualquiera: esta partida es para aprender.",
    goal: "Termina con el número más alto que ninguna regla prohíba. Elige una carta para ver qué hace.",
    rule: "Su regla daña a otras cartas, nunca a sí misma. Empieza por lo bajo y guarda un número alto para el final.",
    aim: "Tu pistola puede quitar una carta revelada. Elige un número alto o una regla que te perjudique.",
    barred: "Una etiqueta roja marca una carta vetada: se puede jugar, pero no gana. ¿Dudas? La bombilla da una pista.",
    gun: "Juega ya tu pistola. Quien la juega al final pierde.",
    last: "La última carta. Si sobrevive, será tu número.",
    done:
      "Ese es todo el juego. A menudo no gana nadie, y ahí está la gracia. Ya puedes sentarte a una mesa de verdad.",
  },
  lessons: {
    reveal: "Cada cual elige en secreto, y todas las cartas se revelan a la vez.",
    knockOut:
      "Una carta queda eliminada si la nombra la regla de otra carta de este turno. Su pila se queda como estaba.",
    allAtOnce: "Todas las reglas actúan a la vez: una carta eliminada también elimina a otras.",
    stack: "Cada carta que sobrevive va a la pila de quien la jugó.",
    covers: "Una carta nueva tapa el número de debajo, pero la regla de debajo sigue valiendo.",
    oldRule: "Las reglas de turnos anteriores no eliminan nada: vuelven a contar al final.",
    shot: "Una pistola quita una carta revelada, cuya regla ya no hace nada. La pistola se descarta.",
    tops:
      "Tu número es el de arriba de tu pila. No gana si lo nombra una regla de cualquier pila. Gana el más alto que quede.",
    buried: "Hasta la regla de una carta tapada veta un número.",
    ownRule: "Tu propia pila también puede vetarte.",
    gunLast: "Quien juega una pistola como última carta pierde, por bueno que sea su número.",
  },
};

export const gentle: typeof en.gentle = {
  aimNow: "Moja una carta, o ninguna.",
  shoot: (card) => `Mojar el ${card}`,
  hold: "No mojar",
  marks: { ...words.marks, shot: "Mojada", held: "En seco" },
  gunPreview:
    "Una pistola de agua moja una carta revelada con ella y luego se descarta. Si es tu última carta, pierdes.",
  guide: {
    ...words.guide,
    aim: "Tu pistola de agua puede quitar una carta revelada. Elige un número alto o una regla que te perjudique.",
    gun: "Juega ya tu pistola de agua. Quien la juega al final pierde.",
  },
  lessons: {
    ...words.lessons,
    shot: "Una pistola de agua quita una carta revelada, cuya regla ya no hace nada. La pistola se descarta.",
    gunLast: "Quien juega una pistola de agua como última carta pierde, por bueno que sea su número.",
  },
};
