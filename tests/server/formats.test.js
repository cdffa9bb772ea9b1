// Release 1.0.0 misread the first four rules of this deck. That release wrote the fixtures named "misread".
import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { divvy, divvyJson, ROOT, scratch } from "../support/divvy.js";
import { comeBack, playOut } from "../support/seating.js";
import { FOR_TESTS, startServer } from "../support/server.js";

const fixture = (name) => join(ROOT, "tests/fixtures", name);
const released = JSON.parse(readFileSync(fixture("misread-format-1.json")));
const save = JSON.parse(readFileSync(fixture("misread-save-format-1.json")));

const MEANT = [[3, 7, 13, 17], [6, 7, 8, 9], [2], [9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]];
const barsOf = (view) => view.deck.slice(0, 4).map(({ bars }) => bars);
const replay = (record) => divvyJson(["replay", "-", "--json"], { input: JSON.stringify(record) });
const withRule = (place, rule) => save.deck.map((card, index) => (index === place ? { ...card, rule } : card));

async function startWithBots(host) {
  for (const level of ["random", "random"]) await host.must({ type: "add_bot", level });
  await host.must({ type: "start" });
  return (await host.playOut()).view;
}

test("format 1 has the released reading, unless the release would have refused the deck", () => {
  assert.deepEqual(barsOf(replay(save)), released.bars);
  assert.deepEqual(barsOf(replay({ ...save, format: 2 })), MEANT);
  assert.deepEqual(barsOf(replay({ ...save, deck: withRule(4, "teens") })), MEANT);
});

test("a released terminal save goes on with its old meaning, and stays in format 1", () => {
  const file = join(scratch(), "save.json");
  copyFileSync(fixture("misread-save-format-1.json"), file);
  divvy(["play", "cant-win", "--resume", "--save", file], { input: "play 2\n" });
  const later = JSON.parse(readFileSync(file));
  assert.ok(later.moves.length > save.moves.length);
  assert.deepEqual([later.format, barsOf(replay(later))], [1, released.bars]);
});

test("a released database keeps the old meaning in a lobby, a game in play and a kept game", async (t) => {
  const data = scratch();
  copyFileSync(fixture("misread-format-1.db"), join(data, "divvy.db"));
  const forDecades = ["room", "game"].flatMap((what) => ["--limit", `${what}-seconds=1000000000`]);
  const server = await startServer({ test: t, data, args: [...FOR_TESTS, ...forDecades] });
  const kept = (await server.get(`/api/games/${released.game}/steps?from=1`)).json.steps.at(-1).view;
  assert.deepEqual(kept.winners, released.winners);

  const [end] = await playOut(await comeBack(server, released.playing.code, released.playing.players));
  assert.deepEqual(barsOf(end.view), released.bars);
  assert.equal((await server.get(`/api/rooms/${released.playing.code}/record`)).json.format, 1);

  await server.join(released.lobby.code, "Player 2").then((guest) => guest.must({ type: "observe", on: true }));
  const host = await (await server.restart()).join(released.lobby.code, released.lobby);
  assert.deepEqual(barsOf(await startWithBots(host)), released.bars);
});

test("a new room has the new meaning, also after a restart, and writes format 2 only where it must", async (t) => {
  const server = await startServer({ test: t });
  const plain = save.deck.map((card) => ({ ...card, rule: "odd" }));
  const decks = [
    [save.deck, 2],
    [plain.map((card) => ({ ...card, rule: "odds" })), 2],
    [plain, 1],
    [save.deck.slice(0, 12).map((card) => ({ ...card, rule: "ending in 3 or 7" })), 1], // it has no 17
  ];
  const codes = await Promise.all(decks.map(([deck]) => server.openRoom({ game: "cant-win", deck })));
  await server.restart();
  for (const [index, code] of codes.entries()) {
    const view = await startWithBots(await server.join(code, "Player 1"));
    const record = (await server.get(`/api/rooms/${code}/record`)).json;
    assert.equal(record.format, decks[index][1]);
    assert.deepEqual(replay(record).deck, view.deck);
    if (index === 0) assert.deepEqual(barsOf(view), MEANT);
  }
});
