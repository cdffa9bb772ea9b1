import type * as en from "./en";

export const words: typeof en.words = {
  table: "Karten auf dem Tisch",
  stacks: "Stapel",
  hand: "Deine Hand",
  targets: "Ziele",
  beforePlay: "Vor der ersten Runde",
  goal: "Die Regel jeder Karte wirft andere Zahlen hinaus. Was übrig bleibt, kommt auf die Stapel. Am Ende gewinnt die höchste oberste Karte, die keine Regel dort sperrt.",
  inTurn: (turn) => `Runde ${turn}`,

  dealing: "Gleich wird ausgeteilt.",
  discardNow: "Du hast eine Karte zu viel. Wirf eine ab.",
  othersDiscard: (names) => `Warten auf ${names}: Eine überzählige Karte muss weg.`,
  pickNow: "Wähle verdeckt eine Karte.",
  allPick: "Wählt alle eine Karte auf eurem Handy.",
  aimNow: "Schieß auf eine Karte, oder verzichte.",
  touchCard: "Wähle eine Karte",
  wait: "Warten auf die anderen",
  youPicked: (card) => `Gewählt: ${card}`,
  youDiscarded: (card) => `Abgeworfen: ${card}`,
  play: (card) => `${card} spielen`,
  discard: (card) => `${card} abwerfen`,
  shoot: (card) => `Auf die ${card} schießen`,
  hold: "Verzichten",
  skip: "Weiter",
  review: "Züge analysieren",

  picked: "hat gewählt",
  thinking: "wählt noch",
  marks: {
    shot: "Treffer",
    knocked_out: "Raus",
    held: "Verzicht",
    stacked: "Sicher",
    barred: "Gesperrt",
    gun: "Pistole",
    no_stack: "Leer",
    beaten: "Zu klein",
    won: "Sieg",
  },
  emptyStack: "Kein Stapel",
  cantWin: "Kann nicht gewinnen:",
  barredBy: (causes) => `Gesperrt durch ${causes}`,

  gunPreview:
    "Eine Pistole schießt auf eine mit ihr aufgedeckte Karte und wird dann abgeworfen. Ist sie deine letzte Karte, verlierst du.",
  wouldKnockOut: (cards) => `Würde rauswerfen: ${cards}.`,
  knocksOutNothing: "Würde nichts rauswerfen.",
  wouldBar: (cards) => `Würde sperren: ${cards}.`,
  yourOwn: (numbers) => `deine eigene ${numbers}`,
  more: (count) => `${count} weitere`,
  ranks: { highest: "die jeweils höchste", lowest: "die jeweils niedrigste" },

  cause: (card, rule) => `${card} („${rule}“)`,
  cardsUp: "Aufdecken!",
  handsEmpty: "Die Hände sind leer. Jetzt zählt jede Regel in jedem Stapel.",
  isBeaten: (card) => `Die ${card} könnte gewinnen, aber eine höhere Zahl auch.`,
  isBest: (card) => `Die ${card} ist die höchste Zahl, die gewinnen kann.`,
  wonRemark: "Die höchste Zahl, die keine Regel sperrt.",
  fellLast: (cards) => `In der letzten Runde raus: ${cards}.`,
  jokes: [
    "Steht ja auch auf der Schachtel.",
    "Ein perfekter Coup. Schade um die Beute.",
    "Alle haben alle gestoppt. Tolle Teamarbeit.",
    "Die Bank dankt für Ihren Besuch.",
    "Der Fluchtfahrer behält alles.",
  ],

  guide: {
    discard: "Alle Hände müssen gleich groß sein, also geht eine Karte. Nimm irgendeine: Diese Partie ist zum Lernen.",
    goal: "Hab am Ende die höchste Zahl, die keine Regel verbietet. Wähle eine Karte und sieh, was sie tut.",
    rule: "Ihre Regel trifft andere Karten, nie sie selbst. Fang klein an und heb dir eine hohe Zahl auf.",
    aim: "Deine Pistole kann eine aufgedeckte Karte entfernen. Nimm eine hohe Zahl oder eine Regel, die dir schadet.",
    barred:
      "Ein rotes Schild zeigt eine gesperrte Karte: spielbar, aber ohne Chance. Unsicher? Die Glühbirne gibt einen Tipp.",
    gun: "Spiel jetzt deine Pistole. Wer sie zuletzt spielt, verliert.",
    last: "Die letzte Karte. Bleibt sie übrig, ist sie deine Zahl.",
    done: "Das ist das ganze Spiel. Oft gewinnt niemand, und das ist der Witz. Du bist bereit für einen echten Tisch.",
  },
  lessons: {
    reveal: "Alle wählen geheim, und alle Karten werden zugleich aufgedeckt.",
    knockOut:
      "Eine Karte fliegt raus, wenn die Regel einer anderen Karte dieser Runde sie nennt. Der Stapel bleibt, wie er war.",
    allAtOnce: "Alle Regeln wirken zugleich: Auch eine Karte, die rausfliegt, wirft andere raus.",
    stack: "Jede Karte, die übrig bleibt, kommt auf den eigenen Stapel.",
    covers: "Eine neue Karte verdeckt die Zahl darunter, aber die Regel darunter gilt weiter.",
    oldRule: "Regeln aus früheren Runden werfen nichts raus: Sie zählen erst am Ende wieder.",
    shot: "Eine Pistole entfernt eine aufgedeckte Karte, deren Regel dann nichts mehr tut. Die Pistole wird abgelegt.",
    tops:
      "Deine Zahl ist die oberste auf deinem Stapel. Nennt eine Regel in irgendeinem Stapel sie, ist sie gesperrt. Die höchste übrige Zahl gewinnt.",
    buried: "Auch die Regel einer verdeckten Karte sperrt eine Zahl.",
    ownRule: "Selbst dein eigener Stapel kann dich sperren.",
    gunLast: "Wer als letzte Karte eine Pistole spielt, verliert, auch mit der besten Zahl.",
  },
};

export const gentle: typeof en.gentle = {
  aimNow: "Spritz eine Karte nass, oder verzichte.",
  shoot: (card) => `Die ${card} nass spritzen`,
  marks: { ...words.marks, shot: "Nass" },
  gunPreview:
    "Eine Wasserpistole spritzt eine mit ihr aufgedeckte Karte nass und wird dann abgeworfen. Ist sie deine letzte Karte, verlierst du.",
  guide: {
    ...words.guide,
    aim:
      "Deine Wasserpistole kann eine aufgedeckte Karte entfernen. Nimm eine hohe Zahl oder eine Regel, die dir schadet.",
    gun: "Spiel jetzt deine Wasserpistole. Wer sie zuletzt spielt, verliert.",
  },
  lessons: {
    ...words.lessons,
    shot: "Eine Wasserpistole entfernt eine aufgedeckte Karte, deren Regel dann nichts mehr tut. Die Pistole wird abgelegt.",
    gunLast: "Wer als letzte Karte eine Wasserpistole spielt, verliert, auch mit der besten Zahl.",
  },
};
