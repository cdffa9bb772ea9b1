import { plural } from "../../../../i18n/format";

const players = (count: number) => plural(count, "# player", "# players");
const games = (count: number) => plural(count, "# game", "# games");
const deals = (count: number) => plural(count, "# deal", "# deals");

const VIOLENT = {
  gun: "Gun",
  knife: "Knife",
  weapon: "weapon",
  Attacks: "Attacks",
  attack: "an attack",
  attacked: "attacked",
  struck: "struck",
  threatened: "Threatened",
  strikes: (count: number) => plural(count, "# strike", "# strikes"),
};

function plots({ gun, knife, weapon, Attacks, attack, attacked, struck, threatened, strikes }: typeof VIOLENT) {
  const draws = { gun, knife, nothing: "Nothing" };
  const uses = { hidden: "Hid it", announced: "Announced it", threatened, bluffed: "Bluffed" };
  const time = "Minutes from the second slips to the deal, in games that had one.";
  const tries = "In a game, whether they hit or not.";
  return {
    net_by_weapon: {
      title: `Net by ${weapon} drawn`,
      about: "What a player took home, less their stake.",
      counts: players,
      groups: draws,
    },
    weapon_use: {
      title: `What players did with a ${weapon}`,
      about: "Of those who drew one. To announce it is to claim or show it before using it.",
      counts: players,
      groups: uses,
    },
    net_by_use: {
      title: `What it paid to hide or announce a ${weapon}`,
      about: `Net. To bluff is to claim a ${weapon} after drawing nothing.`,
      counts: players,
      groups: uses,
    },
    first_strikers: {
      title: `Who ${struck} first`,
      about: `The share who ${attacked} somebody who had ${attacked} nobody, by what they drew.`,
      counts: players,
      groups: draws,
    },
    targets: {
      title: `Who was ${struck} first`,
      about: "What the targets seemed to have, and what they really drew.",
      counts: strikes,
      groups: { seemed_armed: `Seemed to have a ${weapon}`, armed: `Drew a ${weapon}`, unarmed: "Drew nothing" },
    },
    liars: {
      title: "Who lied",
      about: "The share who made a false claim in the game. Speech and chat are not counted.",
      counts: players,
      groups: { job: "About the job", weapon: `About a ${weapon}` },
    },
    endings: {
      title: "How the games went",
      about: "The share of games.",
      counts: games,
      groups: { deal: "With a deal", violent: `With ${attack}` },
    },
    attacks: { title: Attacks, about: tries, counts: games },
    time_to_deal: { title: "Time to a deal", about: time, counts: deals },
    inequality: {
      title: "Inequality of the deal",
      about: "The Gini coefficient of the shares: 0 is an even split.",
      counts: deals,
    },
    attacks_by_round: { title: `${Attacks}, round by round`, about: tries, counts: games },
    lies_by_round: { title: "Lies, round by round", about: "A player's false claims in a game.", counts: players },
    time_by_round: { title: "Time to a deal, round by round", about: time, counts: deals },
  };
}

export const words = plots(VIOLENT);

export const gentle = plots({
  gun: "Water pistol",
  knife: "Pie",
  weapon: "prank",
  Attacks: "Pranks",
  attack: "a prank",
  attacked: "pranked",
  struck: "pranked",
  threatened: "Gave a warning",
  strikes: (count) => plural(count, "# prank", "# pranks"),
});
