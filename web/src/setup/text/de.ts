import { number, plural } from "../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  game: "Spiel",
  pitch: {
    "cant-win": "Die höchste Zahl gewinnt, doch jede Karte sagt, welche Zahlen es nicht können. Oft gewinnt niemand.",
    robbery: "Redet, bis alle einig sind, wie das Geld geteilt wird. Vielleicht verbirgt jemand etwas.",
  },
  cantWinSteps: [
    "In jeder Runde wählen alle verdeckt eine Karte.",
    "Jede Karte hat eine Regel, die andere Zahlen hinauswirft. Bleibt deine, kommt sie auf deinen Stapel.",
    "Am Ende gewinnt die höchste oberste Karte, die keine Regel in den Stapeln sperrt.",
  ],
  robberySteps: [
    "Du ziehst zwei geheime Zettel: wie dein Job lief, und vielleicht eine Waffe. Lügen ist erlaubt.",
    "Es gibt keine Reihenfolge. Schlag eine Aufteilung vor oder unterstütze eine andere.",
    "Unterstützen alle Verbliebenen ein Angebot, gewinnt der größte Anteil.",
  ],

  gunsFire: "Pistolen schießen",
  gunsFireWhen: { before: "Vor den Regeln", after: "Danach" },
  gunsFireWhy: {
    before: "Eine getroffene Karte wirft niemanden hinaus.",
    after: "Nur eine Karte, die bleibt, kann getroffen werden.",
  },
  ownDeck: "Mit dem eigenen Deck dieses Raums.",

  preset: "Variante",
  presets: { peaceful: "Friedlich", stakes: "Einsatz", standard: "Standard" },
  presetWhy: {
    peaceful: "Eine Pistole. Alles Geld geht zurück.",
    stakes: "Eine Pistole. Wer am meisten bekommt, behält den Anteil.",
    standard: "Pistole und Messer. Wer am meisten bekommt, behält den Anteil.",
  },
  clock: "Zeit zum Einigen",
  clockWhy: "Läuft sie ab, gewinnt niemand.",
  duration: (seconds) =>
    !seconds ? "Unbegrenzt" : seconds % 60 ? `${seconds} Sekunden` : plural(seconds / 60, "# Minute", "# Minuten"),
  moreOptions: "Hausregeln",
  usual: "Wie üblich",
  guns: "Pistolen",
  knives: "Messer",
  slips: "Zettel je Stapel",
  failures: "Gescheiterte Jobs",
  bank: "Geld von der Bank",
  stakes: "Einsatz je Platz",
  stakesWhy: "Ein Betrag je Platz. Das legt auch die Zahl der Mitspielenden fest. Ein einzelner Betrag gilt für alle.",
  stakesRead: (stakes) =>
    `${stakes.length > 1 ? `${stakes.length} Plätze` : "Jeder Platz"}: ${stakes.map((stake) => number(stake)).join(" + ")}`,
  no: "Nein",
  unreadable: {
    notWhole: "Gib ganze Beträge in Ziffern ein, etwa 25 oder 1000.",
    ambiguous:
      "Das lässt sich auf zwei Arten lesen: Ein Komma oder Leerzeichen kann einen Betrag beenden oder in ihm stehen. Trenne Beträge mit Semikolon, etwa 1000; 1500.",
  },
  problems: {
    range: (least, most) => `Gib eine ganze Zahl von ${least} bis ${most} ein.`,
    count: (least, most) => `Gib je einen Betrag für ${least} bis ${most} Plätze an.`,
    weapons: (_, most) => `Dafür bräuchte es mehr Zettel als die ${most} eines Stapels.`,
    pot: (least, most) => `Einsätze und Geld der Bank müssen zusammen ${least} bis ${most} ergeben.`,
  },
  otherProblem: "Damit lässt sich nicht spielen.",
  payout: {
    label: "Das Geld",
    options: { "": "Wie in der Variante", richest: "Der größte Anteil bleibt", returned: "Alles geht zurück" },
  },
  ties: {
    label: "Gleichstand beim größten Anteil",
    options: { "": "Alle an der Spitze gewinnen", nobody: "Niemand gewinnt" },
  },
  knife_reach: {
    label: "Nachbarn sind",
    options: { "": "Die Nächsten, die noch dabei sind", seat: "Nur die Stühle nebenan" },
  },
  fumbler: "Wer patzt, darf wieder zugreifen",

  levels: {
    normal: { name: "Normal", about: "Ein fairer Gegner." },
    easy: { name: "Leicht", about: "Vernünftig und gut für den Anfang." },
    strong: { name: "Stark", about: "Spielt auf Sieg." },
    peacemaker: { name: "Friedensstifter", about: "Will bald einen fairen Deal." },
    haggler: { name: "Feilscher", about: "Verlangt mehr und gibt nur langsam nach." },
    opportunist: { name: "Opportunist", about: "Blufft und nutzt jede Gelegenheit." },
    fearful: { name: "Ängstlich", about: "Kommt jedem zuvor, der bedrohlich wirkt." },
    random: { name: "Zufall", about: "Hat keine Ahnung, was er tut." },
  },
};

export const gentle: typeof en.gentle = {
  robberySteps: [
    "Du ziehst zwei geheime Zettel: wie dein Job lief, und vielleicht einen Scherzartikel. Lügen ist erlaubt.",
    ...words.robberySteps.slice(1),
  ],
  gunsFire: "Wasserpistolen spritzen",
  presetWhy: {
    peaceful: "Eine Wasserpistole. Alles Geld geht zurück.",
    stakes: "Eine Wasserpistole. Wer am meisten bekommt, behält den Anteil.",
    standard: "Wasserpistole und Torte. Wer am meisten bekommt, behält den Anteil.",
  },
  guns: "Wasserpistolen",
  knives: "Torten",
};
