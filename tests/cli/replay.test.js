import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { divvy, divvyJson, ROOT } from "../support/divvy.js";

const fixture = (name) => readFileSync(join(ROOT, "tests/fixtures", name), "utf8");
const cards = JSON.parse(fixture("cant-win-format-1.json"));
const robbery = JSON.parse(fixture("robbery-format-1.json"));
const replay = (record, ...flags) =>
  divvy(["replay", "-", ...flags], { input: typeof record === "string" ? record : JSON.stringify(record) });

for (const game of ["cant-win", "robbery"]) {
  test(`a ${game} record of format 1 is told with its reasons`, () => {
    assert.equal(replay(fixture(`${game}-format-1.json`), "--seat", 1).stdout, fixture(`${game}-format-1.txt`));
  });
}

test("prose of an unfinished game tells a seat only its own secrets", () => {
  const early = { ...robbery, moves: robbery.moves.slice(0, 4) };
  assert.match(replay(early, "--seat", 3).stdout, /Seat 3 draws "knife"/);
  assert.doesNotMatch(replay(early).stdout, /draws "|You drew/);
});

test("a record saved on Windows is the same record", () => {
  const saved = "\ufeff" + JSON.stringify(robbery, null, 2).replaceAll("\n", "\r\n");
  assert.deepEqual(divvyJson(["replay", "-", "--json"], { input: saved }).winners, [5]);
});

test("a broken record is refused with the cause and the place", () => {
  const withCard = (card) => ({ ...cards, deck: cards.deck.map((old, i) => (i === 2 ? card : old)) });
  const faults = [
    ["", /line 1/],
    ['{"format": 1,\n"game": }', /line 2/],
    ["[".repeat(100_000), /not valid JSON/],
    ["", /not valid JSON: line 1: it is empty$/m],
    ['{"deck": "Cup\\u0000"}', /line 1, column 20: a text holds the character \\u0000, which is not allowed$/m],
    ['{"format": 1,', /line 1, column 13: it ends too soon/],
    [" ".repeat(5 << 20), /limit/],
    [{ ...cards, format: 3 }, /"format" 3/],
    [{ ...cards, game: "cantwin" }, /did you mean "cant-win"/],
    [{ ...cards, players: 11 }, /"players".*3 to 10/],
    [{ ...cards, deck: undefined }, /"deck" is missing/],
    [{ ...cards, deck: cards.deck.slice(0, 6) }, /too small for 5 players/],
    [withCard({ number: 3, rule: "prmes" }), /card 3.*"prmes".*"primes"/],
    [withCard({ number: -1, rule: "" }), /card 3.*"number"/],
    [withCard({ number: 3, name: "\x1b[2J", rule: "" }), /card 3.*control code/],
    [{ ...cards, options: { gun_fire: "after" } }, /"gun_fire".*"guns_fire"/],
    [{ ...cards, options: [] }, /"options"/],
    [{ ...cards, moves: [cards.moves[0], 7] }, /move 2/],
    [{ ...cards, moves: [cards.moves[0], "9 play 1"] }, /move 2.*no seat 9/],
    [{ ...cards, moves: [...cards.moves, "1 hold"] }, /move 26.*over/],
    [{ ...robbery, options: { stakes: [1, 2] } }, /"stakes" has 2/],
    [{ ...robbery, options: { stake: 0 } }, /pot of 0/],
    [{ ...robbery, options: { bank: 1e9 } }, /pot of 1000000125/],
    [{ ...robbery, options: { guns: 5 } }, /6 weapons/],
    [{ ...robbery, moves: [...robbery.moves.slice(0, 4), "1 offer 1e99 0 0 0 0"] }, /move 5.*not a share/],
  ];
  for (const [record, cause] of faults) {
    const run = replay(record, "--json");
    assert.deepEqual([run.status, run.stdout], [1, ""], String(cause));
    assert.match(run.stderr, cause);
    assert.ok(!run.stderr.includes("\x1b"));
  }
});

test("a missing file is bad input, and a missing seat bad usage", () => {
  assert.equal(divvy(["replay", "no-such-file.json"]).status, 1);
  assert.equal(replay(robbery, "--seat", 6).status, 2);
});
