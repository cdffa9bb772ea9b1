// The benchmark's signature, and the strength of the bots of You Can't Win. Every run is seeded, so each
// figure is the same on every machine: a change to one means that saved results no longer reproduce.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { FAST_DIVVY, divvy, divvyJson, scratch } from "../support/divvy.js";

const FAST = { program: FAST_DIVVY };
const STARTER = "decks/starter.csv";

function sim(games, flags, deck = STARTER) {
  const args = ["sim", "cant-win", "--players", 5, "--deck", deck, "--seed", 1, "--games", games, "--json"];
  const { nobody, seats, cards } = divvyJson([...args, ...flags], FAST);
  return { nobody, seats: seats.map(({ wins }) => wins), cards: cards.map(({ wins }) => wins) };
}

const sum = (counts) => counts.reduce((total, count) => total + count);

for (const kernel of ["fastest", "portable", "ssse3", "avx2", "avx512"]) {
  test(`the benchmark has its signature on the ${kernel} kernel`, (t) => {
    const probe = divvy(["sim", "cant-win", "--games", 1, "--kernel", kernel], FAST);
    if (/this processor can't run/.test(probe.stderr)) return t.skip("not on this processor");
    assert.deepEqual(sim(1_000_000, ["--kernel", kernel]), {
      nobody: 364367,
      seats: [127610, 127271, 126848, 126921, 126983],
      cards: [
        21614, 47254, 20003, 48689, 38536, 29917, 47315, 93093, 18521, 57097, 24071, 17958, 28276, 41578,
        14791, 43695, 12887, 14538, 9963, 5837,
      ],
    });
  });
}

test("the bots have a signature too", () => {
  const { nobody, seats } = sim(60, ["--bots", "strong,normal,normal,easy,random"]);
  assert.deepEqual({ nobody, seats }, { nobody: 13, seats: [17, 8, 13, 4, 5] });
});

test("cards that are alike win alike, and so do seats", () => {
  const deck = join(scratch(), "alike.csv");
  writeFileSync(deck, `number,rule\n${"7,nothing\n".repeat(20)}`);
  const { seats, cards } = sim(20_000_000, [], deck);
  for (const counts of [seats, cards]) {
    const mean = sum(counts) / counts.length;
    const error = Math.sqrt(mean * (1 - mean / 20_000_000));
    for (const wins of counts) assert.ok(Math.abs(wins - mean) < 4.5 * error, `${wins} against ${mean}`);
  }
});

function firstAgainstTheRest(games, bot, others, deck) {
  const [first, ...rest] = sim(games, ["--bots", [bot, ...Array(4).fill(others)].join()], deck).seats;
  return { share: first / games, ratio: first / (sum(rest) / 4) };
}

test("easy beats random and loses to normal", () => {
  assert.ok(firstAgainstTheRest(10_000, "easy", "random").ratio > 1.1);
  assert.ok(firstAgainstTheRest(5000, "easy", "normal").ratio < 0.9);
});

test("normal wins at least 17.7% of its games against random", () => {
  assert.ok(firstAgainstTheRest(5000, "normal", "random").share >= 0.177);
});

// Too few games to show the whole lead: `make bench-bots` does that.
for (const deck of [STARTER, "decks/shipped.csv"]) {
  test(`strong wins at least 1.15 times as often as normal on ${deck}`, () => {
    const { ratio } = firstAgainstTheRest(500, "strong", "normal", deck);
    assert.ok(ratio >= 1.15, `${ratio}`);
  });
}
