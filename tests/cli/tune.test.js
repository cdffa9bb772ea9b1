import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FAST_DIVVY, ROOT, divvy, divvyJson, scratch } from "../support/divvy.js";

const STARTER = join(ROOT, "decks/starter.csv");
const FAST = { program: FAST_DIVVY };

const cardsOf = (...path) => divvyJson(["deck", "check", ...path, "--json"], FAST).cards;

function simulate(players, games, ...more) {
  const args = ["sim", "cant-win", "--players", players, "--games", games, "--bots", "normal", "--json"];
  const counts = divvyJson([...args, ...more], FAST);
  const wins = counts.cards.map((card) => card.wins);
  return { wins, ratio: Math.max(...wins) / Math.min(...wins), nobody: counts.nobody / counts.games };
}

test("tuning evens a deck out, and tells truly what it did", () => {
  const out = join(scratch(), "tuned.csv");
  const flags = ["--games", 15000, "--seed", 3, "--keep", "1,19-20", "--json"];
  const { changes, seed, tables } = divvyJson(["deck", "tune", STARTER, "-o", out, ...flags], FAST);
  const [{ players, before, after }] = tables;
  assert.ok(after.ratio < before.ratio / 2, `${before.ratio} became ${after.ratio}`);
  assert.deepEqual(
    after.cards.map((card) => card.wins),
    simulate(players, after.games, "--deck", out, "--seed", seed).wins,
  );

  const expected = cardsOf(STARTER).map(({ number, name, rule }) => [number, name, rule]);
  for (const change of changes) expected[change.card - 1][2] = change.after;
  const tuned = cardsOf(out);
  assert.deepEqual(
    tuned.map(({ number, name, rule }) => [number, name, rule]),
    expected,
  );
  assert.ok(changes.every((change) => ![1, 19, 20].includes(change.number) && change.after.length < 50));
  assert.ok(tuned.every((card) => card.bars.length + card.ranks.length > 0));
});

test("with --keep-kinds, multiples stay multiples and lists stay lists", () => {
  const rules = ["multiples of 3", "1 and 2", "above 9", "ending in 1"];
  const input = `number,rule\n${Array.from({ length: 12 }, (_, i) => `${i + 1},${rules[i % 4]}\n`).join("")}`;
  const args = ["deck", "tune", "-", "-o", "/dev/null", "--games", 3000, "--keep-kinds", "--json"];
  const { changes } = divvyJson(args, { ...FAST, input });
  const kinds = [/^Multiples of \d+( or \d+)? can't/, /^(The number \d+|[\d, ]+ and \d+) can't/, /^Numbers (above|below)/, /^Numbers (ending|containing)/];
  assert.ok(changes.length >= 3);
  for (const { card, after } of changes) assert.match(after, kinds[(card - 1) % 4]);
});

test("the tuned deck depends on the seed and not on the threads", () => {
  const tune = (...more) => divvy(["deck", "tune", STARTER, "-o", "-", "--games", 2000, ...more], FAST).stdout;
  const alone = tune("--threads", 1);
  assert.match(alone, /^number,name,rule\n/);
  assert.equal(tune("--threads", 3), alone);
  assert.notEqual(tune("--seed", 2), alone);
});

test("the range for nobody winning steers the search", () => {
  const nobody = (range) => {
    const args = ["deck", "tune", STARTER, "-o", "/dev/null", "--games", 6000, "--ratio", 1000, "--json"];
    const { after } = divvyJson([...args, "--nobody", range], FAST).tables[0];
    return after.nobody / after.games;
  };
  // The starter deck is at 18%.
  assert.ok(nobody("0-8") < 0.1);
  assert.ok(nobody("35-45") > 0.32);
});

test("a deck that meets the goal is left alone", () => {
  const args = ["deck", "tune", "-o", "/dev/null", "--games", 24000, "--ratio", 3, "--json"];
  const { changes, goal_met: met } = divvyJson(args, FAST);
  assert.deepEqual([changes, met], [[], true]);
});

test("a small deck with odd numbers is tuned at every table asked for", () => {
  const input = "number,rule\n0,\n5,\n5,highest\n18,odd\n400,\n401,\n2000,\n9999,0\n";
  const run = divvy(["deck", "tune", "-", "-o", "/dev/null", "--games", 1000, "--players", "3-4"], { input });
  assert.equal(run.status, 0, run.stderr);
  assert.match(run.stdout, /^Changed [1-8] of 8 rules/);
  assert.match(run.stdout, /3 +before.*\n +3 +after.*\n +4 +before.*\n +4 +after/);
});

test("rules of every kind can be tuned", () => {
  const rules = ["cubes", "triangular numbers", "Fibonacci numbers", "palindromes", "factors of 12", "powers of 2", "starting with 1", "above 2 and below 6"];
  const input = `number,rule\n${rules.map((rule, index) => `${index + 1},${rule}\n`).join("")}`;
  const run = divvy(["deck", "tune", "-", "-o", "/dev/null", "--games", 1000, "--players", 3], { input });
  assert.equal(run.status, 0, run.stderr);
  assert.match(run.stdout, /^Changed [1-8] of 8 rules/);
});

test("Ctrl-C keeps the best deck so far", async () => {
  const out = join(scratch(), "tuned.csv");
  const child = spawn(FAST_DIVVY, ["deck", "tune", STARTER, "-o", out, "--games", "1000000000"]);
  let progress = "";
  child.stderr.on("data", (text) => {
    progress += text;
    if (!child.killed && / [1-9]\d* changed/.test(progress)) child.kill("SIGINT");
  });
  child.stdout.resume();
  const [status] = await once(child, "close");
  assert.equal(status, 130);
  assert.notDeepEqual(cardsOf(out), cardsOf(STARTER));
});

test("the deck being read is not replaced unasked, by any name", () => {
  const folder = scratch();
  const [mine, link] = [join(folder, "mine.csv"), join(folder, "link.csv")];
  copyFileSync(STARTER, mine);
  symlinkSync(mine, link);
  const run = divvy(["deck", "tune", mine, "-o", link]);
  assert.equal(run.status, 1);
  assert.match(run.stderr, /--force/);
  assert.deepEqual(readFileSync(mine), readFileSync(STARTER));
  assert.equal(divvy(["deck", "tune", mine, "-o", mine, "--games", 2000, "--force"], FAST).status, 0);
  assert.notDeepEqual(cardsOf(mine), cardsOf(STARTER));
});

test("a bad flag or path is refused before any search, and leaves no file", () => {
  const folder = scratch();
  for (const [flags, status, message] of [
    [["--players", "2-5"], 1, /3 to 10 players, not 2/],
    [["--players", "4,"], 2, /--players/],
    [["--nobody", "50-30"], 2, /--nobody/],
    [["--ratio", "0.5"], 2, /--ratio/],
    [["--keep", "21"], 2, /no card numbered 21/],
    [["--bots", "nromal"], 1, /"normal"/],
    [["--option", "guns_fire=never"], 1, /guns_fire/],
    [["-o", join(folder, "out.xlsx")], 2, /end the name in \.csv/],
    [["-o", join(folder, "none/out.csv")], 1, /can't write/],
  ]) {
    const run = divvy(["deck", "tune", "-o", join(folder, "out.csv"), "--games", 1e9, ...flags]);
    assert.equal(run.status, status, run.stderr);
    assert.match(run.stderr, message);
  }
  assert.deepEqual(readdirSync(folder), []);
});

test("the shipped deck is balanced for normal bots", () => {
  assert.ok(cardsOf().every((card) => card.bars.length + card.ranks.length > 0));
  const five = simulate(5, 12000);
  assert.ok(five.ratio <= 2, `five players: ${five.ratio}`);
  assert.ok(five.nobody >= 0.3 && five.nobody <= 0.5, `nobody wins ${five.nobody}`);
  for (const players of [4, 6, 7]) {
    const { ratio } = simulate(players, 8000);
    assert.ok(ratio <= 3, `${players} players: ${ratio}`);
  }
});

test("the deck of patterns is there by name, lists no numbers, and is balanced for normal bots", () => {
  const cards = cardsOf("patterns");
  assert.equal(new Set(cards.map((card) => card.rule)).size, 20);
  assert.ok(cards.every((card) => /^[A-Z]/.test(card.rule) && !/^The number|\d, | and \d/.test(card.rule)));
  assert.deepEqual(cardsOf("shipped"), cardsOf());
  // So few games make any deck look less even than docs/decks.md measures.
  for (const players of [4, 5, 6, 7]) {
    const { ratio } = simulate(players, 5000, "--deck", "patterns");
    assert.ok(ratio <= 3, `${players} players: ${ratio}`);
  }
});
