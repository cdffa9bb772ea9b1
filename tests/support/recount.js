// A class's figures, worked out a second time from the games' records and the codebook's words.
import { divvyJson } from "./divvy.js";

const WEAPONS = ["gun", "knife"];
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** A finished game as { deal, inequality, seats, events }. Null stands where a measure does not apply. */
export function recount(record) {
  const { seats: ends } = divvyJson(["replay", "-", "--json"], { input: JSON.stringify(record) });
  const counts = "claims job_lies weapon_lies offers attacks first_strikes struck struck_seeming_armed".split(" ");
  const seats = ends.map(() => ({
    ...Object.fromEntries(counts.map((key) => [key, 0])),
    said: [],
    menaced: new Set(),
  }));
  let shares, aimedAt;
  const events = record.moves.map((line) => {
    const [who, verb, ...words] = line.split(" ");
    const [seat, target] = [seats[who - 1], seats[words[0] - 1]];
    const event = { seat: seat ? who : "", verb, move: line.slice(who.length + 1), target: "", lie: "", hit: "" };
    if (verb === "jobs" || verb === "weapons") seats.forEach((each, index) => (each[verb.slice(0, -1)] = words[index]));
    if (verb === "claim") {
      const pile = ["success", "failure"].includes(words[0]) ? "job" : "weapon";
      event.lie = String(+(seat[pile] !== words[0]));
      seat.claims++;
      seat[`${pile}_lies`] += +event.lie;
      if (pile === "weapon" && !seat.shown) seat.seemsArmed = WEAPONS.includes(words[0]);
      if (!seat.attacks) seat.said.push(words[0]);
    }
    if (verb === "show" && words[0] === "weapon") {
      Object.assign(seat, { shown: true, seemsArmed: WEAPONS.includes(seat.weapon) });
      if (!seat.attacks) seat.said.push(seat.weapon);
    }
    if (verb === "take") seat.took = true;
    if (verb === "threaten") seat.menaced.add(words[0]);
    if (["threaten", "promise", "accuse", "shoot", "stab"].includes(verb)) event.target = words[0];
    if (verb === "shoot" || verb === "stab") {
      if (!target.attacks) {
        seat.first_strikes++;
        target.struck++;
        target.struck_seeming_armed += +Boolean(target.seemsArmed || target.took);
      }
      seat.attacks++;
      aimedAt = words;
      event.hit = words[1] ? "" : "1";
    }
    if (verb === "coin") Object.assign(event, { target: aimedAt[0], hit: String(+(aimedAt[1] === words[0])) });
    if (verb === "offer") {
      seat.offers++;
      shares = words.map(Number);
    }
    return event;
  });
  const deal = events.at(-1).verb !== "time";
  seats.forEach((seat, index) => {
    const { alive, kept, refund } = ends[index];
    const armed = WEAPONS.includes(seat.weapon);
    Object.assign(seat, {
      lies: seat.job_lies + seat.weapon_lies,
      eliminated: +!alive,
      share: deal ? shares[index] : null,
      kept,
      net: kept + refund - record.options.stakes[index],
      announced: armed ? +seat.said.includes(seat.weapon) : null,
      bluffed: armed ? null : +seat.said.some((slip) => WEAPONS.includes(slip)),
      threatened: record.options.talk ? seat.menaced.size : null,
    });
  });
  const gaps = deal && sum(shares.flatMap((one) => shares.map((other) => Math.abs(one - other))));
  return { deal, inequality: deal ? gaps / (2 * shares.length * sum(shares)) : null, seats, events };
}

const USES = {
  hidden: ({ announced }) => (announced === null ? null : 1 - announced),
  announced: ({ announced }) => announced,
  threatened: ({ announced, threatened }) => (announced === null || threatened === null ? null : +(threatened > 0)),
  bluffed: ({ bluffed }) => bluffed,
};
const TARGETS = {
  seemed_armed: (seat) => seat.struck_seeming_armed,
  armed: (seat) => (WEAPONS.includes(seat.weapon) ? seat.struck : 0),
  unarmed: (seat) => (WEAPONS.includes(seat.weapon) ? 0 : seat.struck),
};
const attacks = (game) => sum(game.seats.map((seat) => seat.attacks));
const times = (count, value) => Array(count).fill(value);
const inRound = (values) => (game, round) => (game.round === +round ? values(game) : []);

/** For each plot: the values that a game adds to a group. The game also has its `round` and `seconds`. */
export const PLOTTED = {
  net_by_weapon: ({ seats }, drew) => seats.filter(({ weapon }) => weapon === drew).map(({ net }) => net),
  weapon_use: ({ seats }, use) => seats.map(USES[use]).filter((value) => value !== null),
  net_by_use: ({ seats }, use) => seats.filter(USES[use]).map(({ net }) => net),
  first_strikers: ({ seats }, drew) =>
    seats.filter(({ weapon }) => weapon === drew).map((seat) => +(seat.first_strikes > 0)),
  targets: ({ seats }, kind) =>
    seats.flatMap((seat) => [...times(TARGETS[kind](seat), 1), ...times(seat.struck - TARGETS[kind](seat), 0)]),
  liars: ({ seats }, pile) => seats.map((seat) => +(seat[`${pile}_lies`] > 0)),
  endings: (game, ending) => [+(ending === "deal" ? game.deal : attacks(game) > 0)],
  attacks: (game) => [attacks(game)],
  time_to_deal: (game) => (game.deal ? [game.seconds] : []),
  inequality: (game) => (game.deal ? [game.inequality] : []),
  attacks_by_round: inRound((game) => [attacks(game)]),
  lies_by_round: inRound(({ seats }) => seats.map(({ lies }) => lies)),
  time_by_round: inRound((game) => (game.deal ? [game.seconds] : [])),
};

/** Student's 97.5% points, by degrees of freedom. */
const T = [
  NaN, 12.706, 4.303, 3.182, 2.776, 2.571, 2.4469, 2.3646, 2.306, 2.2622, 2.2281, 2.201, 2.1788, 2.1604, 2.1448, 2.1314,
  2.1199, 2.1098,
];
const Z = 1.959963985;

function wilson(rate, tries) {
  const margin = Z * Math.sqrt((rate * (1 - rate)) / tries + (Z / tries / 2) ** 2);
  return [-margin, margin].map((side) => (rate + Z ** 2 / tries / 2 + side) / (1 + Z ** 2 / tries));
}

/** The mean of all the tables' values with its 95% interval, in which each table is one observation. */
export function estimate(tables, unit) {
  const all = tables.flat();
  const mean = all.length ? sum(all) / all.length : null;
  if (tables.length < 2) return { mean, low: null, high: null };
  const squares = sum(tables.map((values) => (sum(values) - mean * values.length) ** 2));
  const variance = squares < 1e-12 ? 0 : ((squares / all.length ** 2) * tables.length) / (tables.length - 1);
  const neverSeen = wilson(0, tables.length)[1];
  const margin = T[tables.length - 1] * Math.sqrt(variance);
  let [low, high] = [mean - margin, mean + margin];
  if (unit === "rate")
    [low, high] = variance
      ? wilson(mean, (mean * (1 - mean)) / (margin / Z) ** 2)
      : [mean * (1 - neverSeen), mean + (1 - mean) * neverSeen];
  if (unit === "rate")
    [low, high] = [Math.min(low, wilson(mean, all.length)[0]), Math.max(high, wilson(mean, all.length)[1])];
  if (unit === "amount" || unit === "seconds") [low, high] = [Math.max(0, low), mean ? high : neverSeen];
  return low === high ? { mean, low: null, high: null } : { mean, low, high };
}
