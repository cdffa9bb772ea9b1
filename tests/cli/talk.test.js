// The Robbery's threats, promises and nets, in prose and in the lab's figures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, divvy, divvyJson, scratch } from "../support/divvy.js";

const words = (line) => line.split(" ");
const json = (line) => divvyJson([...words(line), "--json"]);
const merge = (...runs) => divvy(words("merge - --json"), { input: runs.map((run) => JSON.stringify(run)).join("\n") });

function told(moves, options = {}) {
  const draws = ["* jobs success success failure failure", "* weapons gun knife nothing nothing"];
  const record = { format: 1, game: "robbery", players: 4, options: { talk: true, ...options }, moves: [...draws, ...moves] };
  const { stdout, stderr } = divvy(["replay", "-"], { input: JSON.stringify(record) });
  assert.equal(stderr, "");
  return stdout;
}
const agreed = (shares) => [`1 offer ${shares}`, "2 back 1", "3 back 1", "4 back 1"];

test("the ending tells threats carried out, bluffs and broken promises, and nothing else", () => {
  const story = told([
    ...["1 threaten 4", "1 threaten 3", "3 threaten 1", "1 promise 3", "2 promise 4", "2 threaten 4", "1 shoot 3"],
    ...["1 shoot 2 heads", "* coin tails", "1 threaten 2", "4 take gun", "4 threaten 1"],
    ...["1 offer 40 30 0 30", "2 back 1", "4 back 1"],
  ]);
  assert.deepEqual(story.match(/(?<=^ {4})\S.*/gm), [
    "Seat 1 carried out a threat against Seat 3.",
    "Seat 1 threatened Seat 2 while holding no weapon: a bluff.",
    "Seat 1 broke a promise to Seat 3.",
    "Seat 3 threatened Seat 1 while holding no weapon: a bluff.",
  ]);
});

test("an offer and the result are told net of the stakes, under each payout", () => {
  const nets = (options) => told(agreed("40 30 20 10"), options).match(/(?<=Net of stakes: ).*/g);
  assert.deepEqual(nets({}), Array(2).fill("Seat 1 +30, Seat 2 -10, Seat 3 -10, Seat 4 -10."));
  assert.deepEqual(nets({ payout: "shares" }), Array(2).fill("Seat 1 +15, Seat 2 +5, Seat 3 -5, Seat 4 -15."));
  assert.match(told(agreed("40 30 20 10"), { payout: "shares" }), /40, and everybody keeps their share/);
});

test("an even split gives the stakes back, unless the stakes differ or a bank adds to them", () => {
  assert.match(told(agreed("25 25 25 25")), /It is an even split. Everybody gets their stake back.\n$/);
  for (const options of [{ stakes: [10, 20, 30, 40] }, { bank: 20 }])
    assert.doesNotMatch(told(agreed("25 25 25 25"), options), /stake back/);
});

test("divvy play has talk unless it is turned off, and its table shows statements and nets", () => {
  const input = "ready\nthreaten 2\noffer 50 25 0\ntable\n";
  const line = "play robbery --players 3 --bots peacemaker --option guns=0 --option knives=0 --seed 1";
  const play = (...more) => divvy([...words(line), ...more], { input, env: { ...process.env, XDG_DATA_HOME: scratch() } });
  const { stdout } = play();
  assert.match(stdout, /^ {2}1 .*threatens /m);
  assert.match(stdout, /: 50 25 0; net \+34 -17 -17$/m);
  assert.match(play("--option", "talk=false").stdout, /only at a table with the option "talk"/);
});

test("sim's net and sole wins are those of its games", () => {
  const table = "sim robbery --players 3 --bots normal --option bank=30 --option talk=true";
  const ends = [0, 1, 2, 3, 4].map((number) =>
    divvyJson(words("replay - --json"), { input: divvy(words(`${table} --record ${number}`)).stdout }),
  );
  const sum = (of) => ends.reduce((total, end) => total + of(end), 0);
  json(`${table} --games 5`).seats.forEach(({ net, net_squares, sole_wins }, at) => {
    const netOf = ({ seats }) => seats[at].kept + seats[at].refund - 25;
    assert.deepEqual(
      [net, Number(net_squares), sole_wins],
      [sum(netOf), sum((end) => netOf(end) ** 2), sum(({ winners }) => winners.join() === String(at + 1))],
    );
  });
});

test("the first release's shards merge as they did, and a damaged net is refused", () => {
  const released = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/robbery-shard-format-1.json"), "utf8"));
  assert.deepEqual(JSON.parse(merge(released).stdout), released);
  const run = json("sim robbery --players 3 --games 5");
  for (const [key, value] of [["net", 0.5], ["net_squares", "-1"], ["net_squares", "9".repeat(40)], ["sole_wins", 6]]) {
    const { status, stderr } = merge({ ...run, seats: run.seats.map((seat) => ({ ...seat, [key]: value })) });
    assert.equal(status, 1);
    assert.match(stderr, RegExp(`item 1.*"${key}"`));
  }
});

test("the report leads with the stances, whose gaps are those between their nets", () => {
  const [{ title, notes, figures }] = json("report robbery --games 20 --players 3 --option preset=stakes").chapters;
  assert.equal(title, "Hidden, announced or as a threat");
  assert.match(notes.at(-1).text, /against these bots, not what people do/);
  assert.deepEqual(figures.stance_nets.map(({ label }) => label.split(" ").at(-1)), ["richest", "returned", "shares"]);
  figures.stance_nets.forEach(({ hidden, threat }, at) =>
    assert.ok(Math.abs(threat.value - hidden.value - figures.stance_leads[at].threat_over_hidden.value) < 1e-3),
  );
  assert.equal(figures.stance_nets[1].announced.value, 0);
  const [unarmed] = json("report robbery --games 2 --option guns=0 --option knives=0").chapters;
  assert.match(unarmed.notes[0].text, /needs a weapon/);
});
