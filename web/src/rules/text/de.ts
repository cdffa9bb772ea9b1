import type { Section } from "../section";
import type * as en from "./en";

const ARMS = {
  gun: "Pistole",
  aKnife: "ein Messer",
  weapon: "Waffe",
  Weapons: "Waffen",
  shoot: "abschießen",
  attack: "Angriff",
};
const PRANKS = {
  gun: "Wasserpistole",
  aKnife: "eine Torte",
  weapon: "Überraschung",
  Weapons: "Überraschungen",
  shoot: "nass spritzen",
  attack: "Streich",
};

const cantWin = ({ gun, shoot }: typeof ARMS): Section[] => [
  {
    title: "Vorbereitung",
    points: [
      `Es gibt 20 Beutekarten und zwei ${gun}n. Eine Beutekarte hat eine Zahl und eine Regel, die andere Karten nennt, die nicht gewinnen können. Zu dritt oder viert ist nur eine ${gun} im Spiel.`,
      "Alle Karten werden verteilt. Wer mehr hat als die kleinste Hand, wirft eine ab.",
      {
        ruling:
          "Drei bis zehn können spielen, am besten vier bis sieben. Der Zufall bestimmt, wer zuerst Karten bekommt. Was du abwirfst, wählst du selbst, und es bleibt bis zum Ende geheim.",
      },
    ],
  },
  {
    title: "Eine Runde",
    points: [
      "Alle wählen verdeckt eine Karte, und die Wahl gilt. Dann wird gleichzeitig aufgedeckt.",
      `Wer eine ${gun} aufdeckt, darf eine Karte ${shoot}, die abgeworfen wird. Die ${gun} wird in jedem Fall abgeworfen.`,
      {
        ruling: `Das Ziel ist eine Beutekarte, die jemand anderes in dieser Runde aufgedeckt hat. Zwei ${gun}n wählen geheim und handeln zugleich. Sie kommen vor den Regeln, die Regel einer getroffenen Karte wirkt also nicht; eine Option dreht die Reihenfolge um.`,
      },
      "Eine Karte fliegt hinaus, wenn die Regel einer anderen Karte dieser Runde sie nennt. Alles geschieht zugleich: Auch eine Karte, die hinausfliegt, wirft noch andere hinaus. Regeln früherer Runden werfen nichts hinaus.",
      { ruling: "Karten, die schon in einem Stapel liegen, sind sicher." },
      "Bleibt deine Karte, kommt sie oben auf deinen Stapel. Sie verdeckt die Zahl darunter, aber alle Regeln darunter gelten weiter.",
    ],
  },
  {
    title: "Wer gewinnt",
    points: [
      "Sind die Hände leer, ist deine Zahl die oberste deines Stapels. Sie ist gesperrt, wenn die Regel irgendeiner anderen Karte in irgendeinem Stapel sie nennt, auch in deinem eigenen.",
      `Ohne Stapel hast du keine Zahl, und war deine letzte Karte eine ${gun}, verlierst du. Die höchste übrige Zahl gewinnt. Oft bleibt keine, und das ist der Witz.`,
      {
        ruling: `Wer mit einer ${gun} endet, dessen Stapel zählt weiter gegen die anderen. Eine Regel nennt nie ihre eigene Karte. Gleiche Zahlen teilen sich den Sieg.`,
      },
      {
        ruling:
          "„Höchste“ und „niedrigste“ gelten unter den Karten der Runde und am Ende unter den obersten Karten der Stapel. Die Karte mit der Regel zählt mit, bleibt aber verschont.",
      },
    ],
  },
];

const robbery = ({ gun, aKnife, weapon, Weapons, attack }: typeof ARMS): Section[] => [
  {
    title: "Vorbereitung",
    points: [
      "Alle ziehen einen Job-Zettel: Erfolg oder Fehlschlag. Er ändert nichts an den Regeln und ist zum Streiten da.",
      `Das Geld kommt auf den Tisch. Dann ziehen alle einen zweiten Zettel: eine ${gun}, ${aKnife} oder nichts. Es können Zettel übrig bleiben.`,
      "Danach gibt es keine Reihenfolge. Alle dürfen jederzeit handeln, und es zählt, wer zuerst kommt.",
      { ruling: "Zwei bis zwölf können spielen. Das Geld ist Spielgeld." },
    ],
  },
  {
    title: "Reden",
    points: [
      "Du darfst über deine Zettel behaupten, was du willst. Für die anderen sieht eine Lüge aus wie die Wahrheit.",
      "Du darfst einen Zettel zeigen und ihn so beweisen.",
      { ruling: "Der Chat hat keine Wirkung auf die Regeln." },
    ],
  },
  {
    title: Weapons,
    points: [
      `Eine ${gun} erreicht alle, ${aKnife} nur die Nachbarn.`,
      {
        ruling:
          "Nachbar ist auf jeder Seite die nächste Person, die noch dabei ist. Mit einer Option versperren leere Stühle den Weg.",
      },
      `Deine ${weapon} ist geheim, bis du sie wahrheitsgemäß nennst, zeigst oder einsetzt. Nach einem geheimen ${attack} ist das Ziel immer raus.`,
      `Mit einer bekannten ${weapon} sagst du Kopf oder Zahl an. Liegst du richtig, ist das Ziel raus. Liegst du falsch, fällt sie auf den Tisch.`,
      `Wer raus ist, lässt alles fallen, zieht nicht mehr und darf nicht mit den anderen reden. Eine gefallene ${weapon} bekommt, wer zuerst zugreift, aber nicht, wer ihren Besitzer hinausgeworfen hat.`,
      {
        ruling:
          "Du darfst aufheben, was dir heruntergefallen ist, und mehrere halten. Wer raus ist, erfährt vor dem Ende keine Geheimnisse.",
      },
    ],
  },
  {
    title: "Der Deal",
    points: [
      "Das Spiel endet, wenn alle Verbliebenen einer Aufteilung zustimmen. Der größte Anteil gewinnt und wird behalten. Der Rest geht dorthin zurück, woher er kam.",
      {
        ruling:
          "Du stimmst zu, indem du ein Angebot unterstützt. Du hast immer nur ein Angebot und unterstützt nur eines. Ein neues verliert die Unterstützer deines alten, und alle Angebote verfallen, wenn jemand ausscheidet.",
      },
      {
        ruling:
          "Bei Gleichstand gewinnen alle mit dem größten Anteil, doch ein Anteil von null gewinnt nichts. Das Geld geht im Verhältnis der Einsätze zurück. Läuft eine gestellte Uhr ab, gewinnt niemand.",
      },
    ],
  },
  {
    title: "Drei Varianten",
    points: [
      `„Friedlich“ hat eine ${gun}, und alles Geld geht zurück. Bei „Einsatz“ bleibt der größte Anteil beim Gewinner. „Standard“ fügt ${aKnife} hinzu.`,
      `Beim Entwurf wurden alle drei erprobt. ${Weapons} sollten Verhandlungsmasse sein, wurden aber aus Angst zuerst eingesetzt.`,
    ],
  },
];

export const words: typeof en.words = {
  sections: { "cant-win": cantWin(ARMS), robbery: robbery(ARMS) },
  ruling: "Unsere Auslegung",
  rulingMeans: "kennzeichnet einen Punkt, zu dem die Anleitung schweigt und den Divvy entschieden hat.",
  creditsTitle: "Urheber",
  credits: {
    "cant-win":
      "You Can't Win ist ein Kartenspiel von Talen Lee. Die Anleitung führt die Karten nicht auf, daher ist dieses Deck unser eigener Entwurf.",
    robbery:
      "The Robbery erschien 2021 als Studienprojekt im Kurs Experimental Game Design der Northeastern University.",
  },
  source: "Zum Original.",
  unofficial: "Divvy ist inoffiziell, und diese Regeln stehen in unseren eigenen Worten.",
  tryIt: "Ein geführtes Spiel ausprobieren",
};

export const gentle: typeof en.gentle = { sections: { "cant-win": cantWin(PRANKS), robbery: robbery(PRANKS) } };
