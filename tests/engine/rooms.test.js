// Rooms in the engine, and what it stores of them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { divvyJson, ROOT } from "../support/divvy.js";
import { startEngine, Store } from "../support/engine.js";

async function startedGame(engine, game = "cant-win") {
  const { code } = (await engine.post("/api/rooms", { game })).json;
  const ann = await engine.join(code, "Ann");
  for (const level of ["strong", "easy", "normal"]) await ann.must({ type: "add_bot", level });
  await ann.must({ type: "start" });
  await ann.until(({ view }) => view?.legal.length);
  return { code, ann };
}

test("a game outlasts its engine, and its record, replay and review are kept", async (t) => {
  const first = await startEngine({ test: t });
  const { code, ann } = await startedGame(first);
  assert.equal((await first.get(`/api/rooms/${code}/record`)).json.error.code, "no_record");
  await ann.must({ type: "move", move: ann.state.view.legal[0] });
  await first.release(code);
  assert.equal(await ann.closed, 1012);

  const second = await startEngine({ test: t, store: first.store });
  assert.deepEqual((await second.get(`/api/rooms/%20${code.toLowerCase()}`)).json, { code });
  const back = await second.join(code, ann);
  assert.deepEqual(back.state.view.hand, ann.state.view.hand);
  const { view } = await back.playOut();

  const record = await second.get(`/api/rooms/${code}/record`);
  assert.deepEqual(divvyJson(["replay", "-", "--json"], { input: record.text }).winners, view.winners);
  const [id] = second.store.games.keys();
  assert.equal((await second.get(`/api/games/${id}`)).text, record.text);
  for (const what of ["steps?seat=2", "review?seat=1"])
    assert.deepEqual(await second.get(`/api/games/${id}/${what}`), await second.post(`/api/${what}`, record.text));
  assert.equal((await second.get("/api/games/none/steps")).json.error.code, "no_such_game");
});

test("bots move on the engine's timers", async (t) => {
  const { ann } = await startedGame(await startEngine({ test: t, botDelay: 5 }));
  assert.ok((await ann.playOut()).view.over);
});

test("people on one device play to the end, and the next engine starts with the cover on", async (t) => {
  const first = await startEngine({ test: t });
  const { code } = (await first.post("/api/rooms", { game: "cant-win", one_device: true })).json;
  const before = await first.join(code, "Phone");
  for (const name of ["Ann", "Bo"]) await before.must({ type: "add_player", name });
  await before.must({ type: "add_bot", level: "easy" });
  await before.must({ type: "start" });
  await before.must({ type: "lift", seat: (await before.until(({ room }) => room.device.next)).room.device.next });
  await before.until(({ view }) => view.hand?.length);
  await first.release(code);

  const phone = await (await startEngine({ test: t, store: first.store })).join(code, before);
  assert.equal(phone.state.view.hand?.length ?? 0, 0);
  const isDue = ({ view, room }) => view.over || room.device.showing || room.device.next;
  for (let view, room; !({ view, room } = await phone.until(isDue)).view.over; ) {
    const { showing, next } = room.device;
    await phone.must(showing ? { type: "seen", decision: view.decision } : { type: "lift", seat: next });
    if (!showing) await phone.must({ type: "move", seats: [next], move: phone.state.view.legal[0] });
  }
});

test("a change that can't be stored is refused and undone, and can be made again", async (t) => {
  const engine = await startEngine({ test: t });
  const { code, ann } = await startedGame(engine);
  const { hand, legal } = ann.state.view;
  engine.store.full = true;
  assert.equal((await ann.move(legal[0])).code, "not_saved");
  assert.deepEqual([(await engine.post("/api/rooms", { game: "robbery" })).status, engine.store.rooms.size], [503, 1]);

  engine.store.unreadable = true;
  ann.send({ type: "move", move: legal[0], id: "again" });
  assert.equal(await ann.closed, 1013);
  assert.equal(await engine.connect(code).closed, 1013);

  engine.store.full = engine.store.unreadable = false;
  const back = await engine.join(code, ann);
  assert.deepEqual(back.state.view.hand, hand);
  await back.must({ type: "move", move: legal[0] });
});

test("a message that is sent just before a close is still acted on", async (t) => {
  const engine = await startEngine({ test: t });
  const { code } = (await engine.post("/api/rooms", { game: "robbery" })).json;
  const hasty = engine.connect(code);
  hasty.send({ type: "join", name: "Ann" });
  hasty.close();
  assert.deepEqual((await engine.join(code, "Bo")).state.room.people.map(({ name }) => name), ["Ann", "Bo"]);
});

test("a room that is missing or damaged is refused, and what is stored is left alone", async (t) => {
  const engine = await startEngine({ test: t });
  engine.store.rooms.set("BBBB", "{");
  for (const [code, status, cause] of [["BBBB", 500, "damaged_room"], ["CCCC", 404, "no_such_room"]]) {
    const answer = await engine.get(`/api/rooms/${code}`);
    assert.deepEqual([answer.status, answer.json.error.code], [status, cause]);
    const client = engine.connect(code);
    assert.deepEqual([await client.closed, client.messages[0].code], [1008, cause]);
  }
  assert.deepEqual([...engine.store.rooms], [["BBBB", "{"]]);
});

// The first release that had an engine wrote the fixture.
test("rooms that a released engine stored go on", async (t) => {
  for (const { code, token, text, view } of JSON.parse(readFileSync(join(ROOT, "tests/fixtures/browser-format-1.json")))) {
    const store = new Store();
    store.rooms.set(code, text);
    const ann = await (await startEngine({ test: t, store, botDelay: 60_000 })).join(code, { token });
    for (const [key, value] of Object.entries(view)) assert.deepEqual(ann.state.view[key], value, key);
    await ann.must({ type: "move", move: view.legal[0] });
  }
});
