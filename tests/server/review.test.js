// The review of a finished game of You Can't Win, from the command and from the routes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { divvy, divvyJson, ROOT } from "../support/divvy.js";
import { faultOf } from "../support/schema.js";
import { startServer } from "../support/server.js";

const cards = (rules) => rules.map((rule, index) => ({ number: index + 1, name: "", rule }));

/** Three players with two cards each, of which no rule names any. Seat 1 holds the 6 and the 1. */
const game = (first, last, { deal = "1 6 / 2 3 / 4 5 gun", picks = ["2 play 2", "3 play 4"] } = {}) => ({
  format: 1,
  game: "cant-win",
  players: 3,
  options: {},
  deck: cards(Array(6).fill("nothing")),
  moves: [`* deal ${deal}`, "3 discard gun", ...picks, `1 play ${first}`, `1 play ${last}`, "2 play 3", "3 play 5"],
});

const review = (record, ...flags) => divvy(["review", "-", ...flags], { input: JSON.stringify(record) });
const reviewJson = (record) => divvyJson(["review", "-", "--json"], { input: JSON.stringify(record) });

test("a review weighs each card, skips forced moves, and names the turn that cost most", () => {
  const blunder = reviewJson(game(6, 1));
  assert.equal(faultOf("GameReview", blunder), "");
  const [{ moves, played, loss, turn, move_number }, ...later] = blunder.decisions;
  assert.deepEqual([played, turn, move_number, later, blunder.worst], ["play 6", 1, 5, [], 0]);
  assert.deepEqual(
    moves.map(({ move, within_noise }) => [move, within_noise]),
    [
      ["play 1", true],
      ["play 6", false],
    ],
  );
  assert.ok(moves[0].chance > 0.9 && moves[1].chance < 0.1 && loss > 0.8);
  assert.match(review(game(6, 1)).stdout, />\s+\d\.\d% {2}play 6\n[^]*Turn 1 cost most: .* was to play 1\./);
  assert.equal(reviewJson(game(1, 6)).worst, null);
});

test("a discard and a gun are reviewed too", () => {
  const { stdout } = divvy(["review", "tests/fixtures/cant-win-format-1.json", "--seat", 1]);
  assert.match(stdout, /The discard\n[^]*> .*discard 3 [^]*> .*play the gun[^]*Turn 1, the gun\n[^]*> .*hold fire/);
  assert.match(stdout, /shoot Seat 3's 12/);
});

test("what the seat could not know changes nothing", () => {
  const otherwise = { deal: "1 6 / 4 3 / 2 5 gun", picks: ["2 play 4", "3 play 2"] };
  assert.deepEqual(reviewJson(game(6, 1, otherwise)), reviewJson(game(6, 1)));
});

test("between cards that are alike, the difference is within the noise", () => {
  const alike = { ...game(6, 1), deck: cards(Array(6).fill("nothing")).map((card) => ({ ...card, number: 7 })) };
  assert.match(review(alike).stdout, /within the noise of the best\n[^]*No move was worse/);
});

test("only a seat of a finished card game has a review", () => {
  const whole = game(6, 1);
  const robbery = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/robbery-format-1.json"), "utf8"));
  for (const [record, flags, status, pattern] of [
    [{ ...whole, moves: whole.moves.slice(0, -1) }, [], 1, /the game is not over/],
    [robbery, [], 1, /only You Can't Win has a review/],
    [whole, ["--seat", 4], 2, /this game has 3 seats/],
    [whole, ["--seat", 0], 2, /--seat/],
  ]) {
    const run = review(record, ...flags);
    assert.deepEqual([run.status, run.stdout], [status, ""]);
    assert.match(run.stderr, pattern);
  }
});

test("the server reviews a kept game and an uploaded record alike, and no game that was cut short", async (t) => {
  const server = await startServer({ test: t });
  const { players } = await server.table({ people: 3, deck: game(6, 1).deck });
  await Promise.all(players.map((player) => player.playOut()));
  const [id] = players[0].state.room.games;
  const { json: record } = await server.get(`/api/games/${id}`);
  const kept = await server.get(`/api/games/${id}/review?seat=2`);
  assert.deepEqual([kept.status, kept.json.seat], [200, 2]);
  assert.deepEqual((await server.post("/api/review?seat=2", record)).json, kept.json);

  const codeOf = async (answer) => (await answer).json.error.code;
  assert.equal(await codeOf(server.post("/api/review", { ...record, moves: record.moves.slice(0, 2) })), "not_over");
  assert.equal(await codeOf(server.get(`/api/games/${id}/review?seat=0`)), "no_such_seat");
  assert.equal(await codeOf(server.get("/api/games/KQTXnothing/review")), "no_such_game");
});
