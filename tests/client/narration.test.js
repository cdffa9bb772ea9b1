// What the screens make of real games: the conformance cases, replayed by the server.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT } from "../support/divvy.js";
import { startServer } from "../support/server.js";
import { load } from "./load.js";

const nameOf = (seat) => `Seat ${seat}`;
const hasFallen = ({ fate }) => fate === "shot" || fate === "knocked_out";
const stacksOf = (view) => view.seats.map(({ stack }) => stack);

/** The steps of each of a game's first cases that is a legal record, as a spectator sees them. */
async function replays(t, game, ...more) {
  const server = await startServer({ test: t });
  const cases = readFileSync(join(ROOT, `tests/cases/${game}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .slice(0, 60);
  const games = [];
  for (const record of [...cases.map((line) => JSON.parse(line).record), ...more])
    games.push((await server.post("/api/steps", record)).json.steps);
  return games.filter(Boolean);
}

test("a screen tells each event of The Robbery as the server does, but for the details that it draws", async (t) => {
  const { eventSentence } = load("games/robbery/news");
  const moves = ["* jobs success failure", "* weapons gun knife", "* time"];
  const timedOut = { format: 1, game: "robbery", players: 2, options: { clock: 60 }, moves };
  const verbs = new Set();
  for (const { view, text } of (await replays(t, "robbery", timedOut)).flatMap((steps) => steps.slice(1))) {
    const event = view.events.at(-1);
    const told = eventSentence(event, nameOf);
    assert.ok(text.toLowerCase().startsWith(told.slice(0, -1).toLowerCase()), `${told}\n${text}`);
    verbs.add(event.verb);
  }
  assert.equal(verbs.size, 12, [...verbs].join());
});

test("You Can't Win is staged and recapped in one order, with every fallen card, and no stack gives a reveal away", async (t) => {
  const { tellStory, recap, viewAt, placesOnFelt } = load("games/cantwin/story", "games/cantwin/staging");
  let [fallen, ended] = [0, 0];
  for (const steps of await replays(t, "cant-win")) {
    const { view } = steps.at(-1);
    const beats = tellStory(view, nameOf);
    for (const step of steps) {
      const earlier = tellStory(step.view, nameOf);
      assert.deepEqual(earlier, beats.slice(0, earlier.length));
    }
    for (const [index, beat] of beats.entries()) {
      assert.doesNotMatch(beat.sentence, /[{}]|undefined/);
      const revealed = view.turns[beat.turn] ?? [];
      const stacked = viewAt(view, beat).seats.flatMap(({ stack }) => stack);
      const marks = placesOnFelt(view, beats.slice(0, index + 1), beat).map(({ mark }) => mark);
      for (const [place, { card, fate }] of revealed.entries()) {
        assert.equal(stacked.includes(card), beat.kind === "stack" && fate === "stacked");
        if (beat.kind !== "stack" || !hasFallen({ fate })) continue;
        assert.equal(marks[place], fate);
        fallen++;
      }
    }
    if (!view.over) continue;
    ended++;

    const falls = beats.filter(({ kind }) => kind === "shot" || kind === "knockOut");
    assert.equal(falls.length, view.turns.flat().filter(hasFallen).length, "each has a beat of its own");
    assert.ok(falls.every(({ arrows }) => arrows.length > 0));
    for (const beat of beats.filter(({ kind }) => kind === "reveal")) {
      const then = steps.findLast((step) => step.view.turns.length === beat.turn).view;
      assert.deepEqual(stacksOf(viewAt(view, beat)), stacksOf(then), "a screen that is turns behind");
    }
    const lastFallen = view.turns.at(-1).flatMap((play, index) => (hasFallen(play) ? index + 1 : []));
    assert.deepEqual(recap(view, nameOf).match(/Seat \d+/g) ?? [], [...view.winners, ...lastFallen].map(nameOf));
  }
  assert.ok(fallen > 100 && ended >= 10, `${fallen} cards fell, and ${ended} games ended`);
});
