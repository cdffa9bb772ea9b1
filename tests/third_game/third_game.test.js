// A game that the rest of the program has never heard of gets rooms, bots, records, the lab and the terminal.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { divvy, divvyJson, ROOT, scratch } from "../support/divvy.js";
import { startServer } from "../support/server.js";

const program = join(ROOT, "build/checked/tests/third_game/divvy");

test("a third game is played in a room, through a restart, and its record replays", async (t) => {
  const server = await startServer({ test: t, program });
  const { code, players } = await server.table({ game: "higher", people: 1, bots: ["normal", "random"] });
  const { die } = players[0].state.view;
  await server.restart();
  const { view } = await (await server.join(code, players[0])).playOut();
  assert.equal(view.die, die);
  const input = (await server.get(`/api/rooms/${code}/record`)).text;
  assert.deepEqual(divvyJson(["replay", "-", "--json", "--seat", 1], { program, input }), view);
});

test("a third game has bots that beat chance", () => {
  const args = ["sim", "higher", "--players", 2, "--games", 400, "--bots", "normal,random", "--json"];
  const { seats } = divvyJson(args, { program });
  assert.ok(seats[0].wins > 1.5 * seats[1].wins);
});

test("a third game is played in the terminal", () => {
  const run = divvy(["play", "higher", "--save", join(scratch(), "game.json")], { program, input: "hint\nstay\n" });
  assert.equal(run.status, 0, run.stderr);
  assert.match(run.stdout, /Your moves: stay; fold[^]*Hint: stay[^]*Ace has \d/);
});
