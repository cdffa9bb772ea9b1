// The client's list of games, against what the server says of them.
import assert from "node:assert/strict";
import { test } from "node:test";

import { startServer } from "../support/server.js";
import { load } from "./load.js";

const { GAMES, gameNamed, fieldsOf, text } = load("games", "setup/described", "setup/text");
const server = await startServer();
const { games } = (await server.get("/api/games")).json;
await server.stop();

const names = (items) => items.map((item) => item.name ?? item.id).sort();

test("the client has a module for each of the server's games, and no other", () => {
  assert.deepEqual(names(GAMES), names(games));
});

test("a module words exactly the options, choices and bots that the server describes", () => {
  for (const game of games) {
    const { about, sameForAll = {}, usualBots } = gameNamed(game.name);
    const { title, size, options, bots } = about();
    assert.equal(title, game.title);
    assert.ok(size.startsWith(`${game.least_players}–${game.most_players} `), size);
    const keys = game.options.map(({ key }) => key);
    assert.deepEqual([...Object.keys(options), ...Object.values(sameForAll)].sort(), keys.sort());
    for (const { key, choices = [] } of game.options)
      assert.deepEqual(Object.keys(options[key]?.choices ?? {}).sort(), [...choices].sort(), key);
    assert.deepEqual(Object.keys({ ...text().levels, ...bots }).sort(), names(game.bots));
    assert.ok(usualBots.every((level) => names(game.bots).includes(level)));
  }
});

test("an option counts as chosen only if its preset would give something else", () => {
  const robbery = games.find(({ name }) => name === "robbery");
  const chosen = (options) =>
    Object.fromEntries(
      fieldsOf(robbery, options).flatMap(({ key, given }) => (given === undefined ? [] : [[key, given]])),
    );
  assert.deepEqual(chosen({ knives: 1, payout: "richest", fumbler_may_take: true }), {});
  assert.deepEqual(chosen({ preset: "peaceful", knives: 1, payout: "returned" }), { preset: "peaceful", knives: 1 });
  assert.deepEqual(chosen({ stake: 10 }), { stakes: [10] });
});

test("an option that the client has no words for is offered under its key", () => {
  const game = { ...games[0], options: [{ key: "jokers", kind: "choice", default: "no", choices: ["no", "two"] }] };
  const [{ label, choices }] = fieldsOf(game, {});
  assert.deepEqual([label, choices], ["jokers", { no: "no", two: "two" }]);
});
