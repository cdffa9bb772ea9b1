import type { Section } from "../../game";

const ARMS = { gun: "Pistole", shoot: "abschießen" };
const PRANKS = { gun: "Wasserpistole", shoot: "nass spritzen" };

const sections = ({ gun, shoot }: typeof ARMS): Section[] => [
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

const credits =
  "You Can't Win ist ein Kartenspiel von Talen Lee. Die Anleitung führt die Karten nicht auf, daher ist dieses Deck unser eigener Entwurf.";

export const de = { words: { sections: sections(ARMS), credits }, gentle: { sections: sections(PRANKS) } };
