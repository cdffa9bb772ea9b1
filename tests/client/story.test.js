// How a reveal is retold and staged, on the views of whole games.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT } from "../support/divvy.js";
import { startServer } from "../support/server.js";
import { load } from "./load.js";

const { tellStory, recap, viewAt } = load("games/cantwin/story", "games/cantwin/staging");
const GAMES = 10;
const nameOf = (seat) => `P${seat}`;

const records = readFileSync(join(ROOT, "tests/cases/cant-win.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .flatMap(({ record, expect }) => (expect?.over ? record : []));
assert.ok(records.length >= GAMES);

/** For each game, a spectator's view after each move. */
const games = [];
const server = await startServer();
for (const record of records.slice(0, GAMES))
  games.push((await server.post("/api/steps", record)).json.steps.map(({ view }) => view));
await server.stop();

const hasFallen = ({ fate }) => fate === "shot" || fate === "knocked_out";

test("a story only grows, so a screen that lags can go on where it was", () => {
  for (const views of games) {
    const whole = tellStory(views.at(-1), nameOf).map(({ sentence }) => sentence);
    for (const view of views) {
      const soFar = tellStory(view, nameOf).map(({ sentence }) => sentence);
      assert.deepEqual(soFar, whole.slice(0, soFar.length));
    }
  }
});

test("each card that falls has a beat of its own, with a line from its cause", () => {
  for (const end of games.map((views) => views.at(-1))) {
    const beats = tellStory(end, nameOf).filter(({ kind }) => kind === "shot" || kind === "knockOut");
    assert.equal(beats.length, end.turns.flat().filter(hasFallen).length);
    assert.ok(beats.every(({ arrows }) => arrows.length > 0));
  }
});

test("a screen that is turns behind shows the stacks as they stood then", () => {
  const stacksOf = (view) => view.seats.map(({ stack }) => stack);
  for (const views of games) {
    const end = views.at(-1);
    for (const beat of tellStory(end, nameOf).filter(({ kind }) => kind === "reveal")) {
      const then = views.findLast(({ turns }) => turns.length === beat.turn);
      assert.deepEqual(stacksOf(viewAt(end, beat)), stacksOf(then));
    }
  }
});

test("a recap names the winners and whoever lost a card in the last turn", () => {
  for (const end of games.map((views) => views.at(-1))) {
    const fallen = end.turns.at(-1).flatMap((play, index) => (hasFallen(play) ? index + 1 : []));
    assert.deepEqual(recap(end, nameOf).match(/P\d+/g) ?? [], [...end.winners, ...fallen].map(nameOf));
  }
});
