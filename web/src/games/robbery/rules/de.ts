import type { Section } from "../../game";

const ARMS = { gun: "Pistole", aKnife: "ein Messer", weapon: "Waffe", Weapons: "Waffen", attack: "Angriff" };
const PRANKS = {
  gun: "Wasserpistole",
  aKnife: "eine Torte",
  weapon: "Überraschung",
  Weapons: "Überraschungen",
  attack: "Streich",
};

const sections = ({ gun, aKnife, weapon, Weapons, attack }: typeof ARMS): Section[] => [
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

const credits =
  "The Robbery erschien 2021 als Studienprojekt im Kurs Experimental Game Design der Northeastern University.";

export const de = { words: { sections: sections(ARMS), credits }, gentle: { sections: sections(PRANKS) } };
