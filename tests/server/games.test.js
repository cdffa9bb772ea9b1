// What the server says about each game, and about options that are wrong.
import assert from "node:assert/strict";
import { test } from "node:test";
import { divvyJson } from "../support/divvy.js";
import { startServer } from "../support/server.js";

const replay = (record, ...flags) => divvyJson(["replay", "-", "--json", ...flags], { input: JSON.stringify(record) });

test("the defaults and presets that the server describes are those that a game is played with", async (t) => {
  const server = await startServer({ test: t });
  const { games } = (await server.get("/api/games")).json;
  assert.deepEqual(
    games.map(({ name, presets, bots }) => [name, presets.map((preset) => preset.name), bots.length]),
    [
      ["cant-win", [], 4],
      ["robbery", ["standard", "stakes", "peaceful"], 8],
    ],
  );
  const { options, presets } = games[1];
  for (const preset of presets) {
    const played = replay({ format: 1, game: "robbery", players: 3, options: { preset: preset.name }, moves: [] });
    for (const { key, default: usual } of options.filter(({ key }) => key in played.options))
      if (usual !== null) assert.equal(played.options[key], preset.options[key] ?? usual, `${preset.name} ${key}`);
  }
});

test("an error about an option says which, and what would be right", async (t) => {
  const server = await startServer({ test: t });
  const host = await server.join(await server.openRoom(), "Ann");
  for (const [options, ...expected] of [
    [{ guns: 65 }, "guns", "range", 0, 64],
    [{ ties: "toss" }, "ties", "choice", 0, 0],
    [{ stakes: [5] }, "stakes", "count", 2, 12],
    [{ stakes: [5, -1] }, "stakes", "range", 0, 1e9],
    [{ slips: 4, guns: 4 }, "guns", "weapons", 0, 4],
    [{ slips: 4, failures: 5 }, "failures", "range", 0, 4],
    [{ stake: 0 }, "stakes", "pot", 1, 1e9],
    [{ stake: 1, stakes: [1, 2] }, "stakes", "both", 0, 0],
  ]) {
    for (const { option, problem, least, most } of [
      (await server.post("/api/rooms", { game: "robbery", options })).json.error,
      (await server.post("/api/rooms", { game: "robbery", tables: ["standard"], options })).json.error,
      await host.ask({ type: "setup", game: "robbery", options }),
    ])
      assert.deepEqual([option, problem, least, most], expected, JSON.stringify(options));
  }
});

test("false claims are named once the game is over, and not before", () => {
  const talk = ["* jobs success failure", "1 claim failure", "1 claim success", "* weapons gun knife", "1 claim knife"];
  const lies = (moves) => replay({ format: 1, game: "robbery", players: 2, moves }).seats.map((s) => s.false_claims);
  assert.deepEqual(lies(talk), [undefined, undefined]);
  assert.deepEqual(lies([...talk, "2 claim knife", "1 offer 25 25", "2 back 1"]), [["failure", "knife"], []]);
});
