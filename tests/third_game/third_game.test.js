// A game that the rest of the program has never heard of gets rooms, bots, records, the lab and the terminal.
import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { DIVVY, divvy, divvyJson, scratch } from "../support/divvy.js";
import { startServer } from "../support/server.js";

const program = join(dirname(DIVVY), "tests/third_game/divvy");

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

test("a third game has a study, which compares its presets", () => {
  const { chapters } = divvyJson(["report", "higher", "--games", 400, "--bots", "random", "--json"], { program });
  const rows = chapters[0].figures.staying;
  assert.deepEqual(
    rows.map(({ label }) => label),
    ["coin", "cube"],
  );
  for (const { stayed } of rows) assert.ok(stayed.low < 0.5 && stayed.high > 0.5);
  assert.match(divvy(["report", "--help"], { program }).stdout, /For higher: how often/);
});

test("a third game is played in the terminal", () => {
  const run = divvy(["play", "higher", "--save", join(scratch(), "game.json")], { program, input: "hint\nstay\n" });
  assert.equal(run.status, 0, run.stderr);
  assert.match(run.stdout, /Your moves: stay; fold[^]*Hint: stay[^]*Ace has \d/);
});
