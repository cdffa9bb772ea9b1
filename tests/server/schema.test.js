// All the other tests hold what they hear to the schema. These hold the schema to the program.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import Ajv from "ajv/dist/2019.js";

import { divvy, divvyJson, scratch } from "../support/divvy.js";
import { check, faultOf } from "../support/schema.js";
import { startServer } from "../support/server.js";

const server = await startServer();
after(() => server.stop());
const shipped = divvyJson(["schema"]);

test("the shipped schema stands alone, refuses a wrong type and lets objects gain keys", async () => {
  const validate = new Ajv({ allowUnionTypes: true, strictTuples: false }).compile(shipped);
  const { state } = (await server.table()).players[0];
  assert.ok(validate({ type: "move", id: "a1", move: "play 7" }));
  assert.ok(validate({ ...state, view: { ...state.view, newer: 1 } }));
  assert.ok(!validate({ ...state, view: { ...state.view, hand: "gun" } }));
});

test("the tests refuse an undeclared key in any object", async () => {
  const { players } = await server.table({ game: "robbery" });
  await players[0].must({ type: "move", move: "claim success" });
  const { state } = players[0];
  assert.equal(faultOf("State", state), "");
  const objectsIn = (value) => (value && typeof value === "object" ? [value, ...Object.values(value).flatMap(objectsIn)] : []);
  for (const object of objectsIn(state).filter((each) => !Array.isArray(each))) {
    object.secret = {};
    assert.match(faultOf("State", state), /secret/);
    delete object.secret;
  }
});

test("the schema has every type of message that a room takes", async () => {
  const client = await server.connect(await server.openRoom());
  const declared = shipped.$defs.ClientMessage.allOf[1].oneOf.flatMap(({ properties: { type } }) => type.enum ?? type.const);
  const { json } = await server.post("/api/rooms", { tables: ["standard"] });
  const { message } = await (await server.connect(json.code)).ask({ type: "nonsense" });
  const named = message.split("; use ")[1].split(/, | or /);
  assert.deepEqual(named.filter((type) => !declared.includes(type)), []);
  for (const type of declared.filter((type) => type !== "ping"))
    assert.notEqual((await client.ask({ type })).code, "unknown_type", type);
});

test("the rarer messages fit it too", async () => {
  const code = await server.openRoom({ game: "cant-win", options: null, deck: null });
  const [ann, bo, newcomer] = [await server.join(code, "Ann"), await server.join(code, "Bo"), await server.connect(code)];
  await ann.must({ type: "chat", phrase: "hello", about: 2, text: "Hello" });
  await bo.close();
  await ann.until(({ room }) => room.people[1].away);
  await newcomer.must({ type: "ask_seat", person: 2, key: "k".repeat(22) });
  await ann.must({ type: "hand_over", person: 2, ask: (await newcomer.next("asked")).ask });
  await ann.must({ type: "remove", person: 2 });
  await Promise.all([newcomer.next("history"), newcomer.next("bye")]);
  for (const level of ["easy", undefined]) await ann.must({ type: "add_bot", level });
  await ann.must({ type: "settings", turn_seconds: 5 });
  await ann.must({ type: "start" });
  await ann.until(({ timer_move, view }) => timer_move && view.legal.length);
  for (const [type, answer] of Object.entries({ hint: "hint", tell: "told", ping: "pong" })) {
    ann.send({ type });
    await ann.next(answer);
  }
  const { teacher } = await server.openClass(["standard", "stakes"]);
  await teacher.must({ type: "rehearse" });
  await teacher.next(({ results }) => results?.length === 2);
  await teacher.must({ type: "export" });
});

test("every view of many games fits it, as does the question to a bot", async () => {
  for (const { name, presets } of (await server.get("/api/games")).json.games) {
    const asked = join(scratch(), "questions");
    const bots = `exec:tee ${asked} | examples/bot.py,random,random,normal,random`;
    for (let seed = 1; seed <= 6; seed++) {
      const options = presets.length ? ["--option", `preset=${presets[seed % presets.length].name}`] : [];
      const game = ["sim", name, "--players", 5, "--seed", seed, "--bots", bots, ...options];
      const record = divvyJson([...game, "--record", 0]);
      check("GameRecord", record);
      for (const seat of [0, 1, 2]) assert.equal((await server.post(`/api/steps?seat=${seat}`, record)).status, 200);
    }
    for (const line of readFileSync(asked, "utf8").trim().split("\n")) check("BotQuestion", JSON.parse(line));
  }
});

test("the client's types are those of the schema", () => {
  const { status, stderr } = divvy(["tools/schema_types.js", "--check"], { program: process.execPath });
  assert.equal(status, 0, stderr);
});
