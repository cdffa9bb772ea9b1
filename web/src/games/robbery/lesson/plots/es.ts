import { plural } from "../../../../i18n/format";
import type * as en from "./en";

const players = (count: number) => plural(count, "# persona", "# personas");
const games = (count: number) => plural(count, "# partida", "# partidas");
const deals = (count: number) => plural(count, "# trato", "# tratos");

const VIOLENT = {
  gun: "Pistola",
  knife: "Cuchillo",
  weapon: "arma",
  aWeapon: "un arma",
  attack: "ataque",
  Attacks: "Ataques",
  first: "Quién atacó primero",
  threatened: "Amenazó",
};

function plots({ gun, knife, weapon, aWeapon, attack, Attacks, first, threatened }: typeof VIOLENT): typeof en.words {
  const draws = { gun, knife, nothing: "Nada" };
  const uses = { hidden: "La ocultó", announced: "La anunció", threatened, bluffed: "Fue de farol" };
  const time = "Minutos desde la segunda papeleta hasta el trato, donde lo hubo.";
  const tries = "Por partida, acertaran o no.";
  return {
    net_by_weapon: {
      title: `Ganancia neta por ${weapon}`,
      about: "Lo que se llevó cada cual, menos lo que puso.",
      counts: players,
      groups: draws,
    },
    weapon_use: {
      title: `Qué se hizo con ${aWeapon}`,
      about: "De quienes sacaron una. Anunciarla es afirmarla o enseñarla antes de usarla.",
      counts: players,
      groups: uses,
    },
    net_by_use: {
      title: `Qué rindió ocultar o anunciar ${aWeapon}`,
      about: `Ganancia neta. Ir de farol es afirmar ${aWeapon} sin haberla sacado.`,
      counts: players,
      groups: uses,
    },
    first_strikers: {
      title: first,
      about: "La proporción que apuntó a quien no había apuntado a nadie, según lo que sacó.",
      counts: players,
      groups: draws,
    },
    targets: {
      title: "Contra quién se fue primero",
      about: "Lo que parecían tener, y lo que de verdad sacaron.",
      counts: (count) => plural(count, `# ${attack}`, `# ${attack}s`),
      groups: { seemed_armed: `Parecía tener ${weapon}`, armed: `Sacó ${aWeapon}`, unarmed: "No sacó nada" },
    },
    liars: {
      title: "Quién mintió",
      about: "La proporción que afirmó algo falso en el juego. La voz y el chat no cuentan.",
      counts: players,
      groups: { job: "Sobre el golpe", weapon: `Sobre ${aWeapon}` },
    },
    endings: {
      title: "Cómo fueron las partidas",
      about: "La proporción de partidas.",
      counts: games,
      groups: { deal: "Con trato", violent: `Con ${attack}s` },
    },
    attacks: { title: Attacks, about: tries, counts: games },
    time_to_deal: { title: "Tiempo hasta el trato", about: time, counts: deals },
    inequality: {
      title: "Desigualdad del trato",
      about: "El coeficiente de Gini de las partes: 0 es un reparto igual.",
      counts: deals,
    },
    attacks_by_round: { title: `${Attacks}, ronda a ronda`, about: tries, counts: games },
    lies_by_round: {
      title: "Mentiras, ronda a ronda",
      about: "Afirmaciones falsas por persona y partida.",
      counts: players,
    },
    time_by_round: { title: "Tiempo hasta el trato, ronda a ronda", about: time, counts: deals },
  };
}

export const words = plots(VIOLENT);

export const gentle = plots({
  gun: "Pistola de agua",
  knife: "Tarta",
  weapon: "broma",
  aWeapon: "una broma",
  attack: "broma",
  Attacks: "Bromas",
  first: "Quién gastó la primera broma",
  threatened: "Advirtió",
});
