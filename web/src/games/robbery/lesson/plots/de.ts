import { plural } from "../../../../i18n/format";
import type * as en from "./en";

const players = (count: number) => plural(count, "# Person", "# Personen");
const games = (count: number) => plural(count, "# Spiel", "# Spiele");
const deals = (count: number) => plural(count, "# Einigung", "# Einigungen");

const VIOLENT = {
  gun: "Pistole",
  knife: "Messer",
  weapon: "Waffe",
  weapons: "Waffen",
  attack: "Angriff",
  attacks: "Angriffe",
  first: "Wer zuerst zuschlug",
  threatened: "Gedroht",
};

function plots({ gun, knife, weapon, weapons, attack, attacks, first, threatened }: typeof VIOLENT): typeof en.words {
  const draws = { gun, knife, nothing: "Nichts" };
  const uses = { hidden: "Verborgen", announced: "Angekündigt", threatened, bluffed: "Geblufft" };
  const time = "Minuten vom zweiten Zettel bis zur Einigung, wo es eine gab.";
  const tries = "Pro Spiel, ob sie trafen oder nicht.";
  return {
    net_by_weapon: {
      title: `Gewinn nach ${weapon}`,
      about: "Was eine Person mitnahm, abzüglich ihres Einsatzes.",
      counts: players,
      groups: draws,
    },
    weapon_use: {
      title: `Der Umgang mit ${weapons}`,
      about: `Alle mit ${weapon}. Angekündigt heißt: vor dem Einsatz behauptet oder gezeigt.`,
      counts: players,
      groups: uses,
    },
    net_by_use: {
      title: "Was Verbergen und Ankündigen einbrachten",
      about: `Gewinn. Geblufft heißt: nichts gezogen, aber „${weapon}“ behauptet.`,
      counts: players,
      groups: uses,
    },
    first_strikers: {
      title: first,
      about: "Der Anteil, der auf jemanden zielte, der selbst noch auf niemanden gezielt hatte.",
      counts: players,
      groups: draws,
    },
    targets: {
      title: "Wen es zuerst traf",
      about: "Was die Ziele zu haben schienen, und was sie wirklich zogen.",
      counts: (count) => plural(count, `# ${attack}`, `# ${attacks}`),
      groups: { seemed_armed: `Scheinbar mit ${weapon}`, armed: `Mit ${weapon}`, unarmed: `Ohne ${weapon}` },
    },
    liars: {
      title: "Wer log",
      about: "Der Anteil, der im Spiel Falsches behauptete. Gesagtes und Chat zählen nicht.",
      counts: players,
      groups: { job: "Zum Job", weapon: `Zu ${weapons}` },
    },
    endings: {
      title: "Wie die Spiele verliefen",
      about: "Der Anteil der Spiele.",
      counts: games,
      groups: { deal: "Mit Einigung", violent: `Mit ${attack}` },
    },
    attacks: { title: attacks, about: tries, counts: games },
    time_to_deal: { title: "Zeit bis zur Einigung", about: time, counts: deals },
    inequality: {
      title: "Ungleichheit der Einigung",
      about: "Der Gini-Koeffizient der Anteile: 0 heißt gleich geteilt.",
      counts: deals,
    },
    attacks_by_round: { title: `${attacks}, Runde für Runde`, about: tries, counts: games },
    lies_by_round: {
      title: "Lügen, Runde für Runde",
      about: "Falsche Behauptungen pro Person und Spiel.",
      counts: players,
    },
    time_by_round: { title: "Zeit bis zur Einigung, Runde für Runde", about: time, counts: deals },
  };
}

export const words = plots(VIOLENT);

export const gentle = plots({
  gun: "Wasserpistole",
  knife: "Torte",
  weapon: "Streich",
  weapons: "Streichen",
  attack: "Streich",
  attacks: "Streiche",
  first: "Wer den ersten Streich spielte",
  threatened: "Gewarnt",
});
