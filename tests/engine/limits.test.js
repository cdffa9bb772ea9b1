// What the engine does at its limits.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { hasSimd, module, runJob, startEngine, WASM } from "../support/engine.js";

const TOO_MUCH = new Uint8Array(300 * 2 ** 20);

test("the engine is at most 400 kB gzipped", () => {
  const { length } = gzipSync(WASM);
  assert.ok(length <= 400_000, `${length} bytes`);
  assert.ok(hasSimd());
});

test("an engine that has run out of memory does no more, and the next one has its rooms", async (t) => {
  const first = await startEngine({ test: t });
  const { code } = (await first.post("/api/rooms", { game: "robbery" })).json;
  await assert.rejects(first.request("POST", "/api/steps", TOO_MUCH), WebAssembly.RuntimeError);
  await assert.rejects(first.post("/api/rooms", { game: "robbery" }), WebAssembly.RuntimeError);
  assert.deepEqual([...first.store.rooms.keys()], [code]);

  const second = await startEngine({ test: t, store: first.store });
  assert.equal((await second.join(code, "Ann")).state.room.game, "robbery");
});

test("a job that runs out of memory ends, and says so", async () => {
  const news = [];
  await runJob({ module, path: "/api/decks/balance", body: TOO_MUCH }, (each) => news.push(each));
  assert.match(String(Buffer.from(news.at(-1).answer.body)), /"job_failed".*memory/);
});

test("the largest and deepest bodies are refused, and the engine goes on", async (t) => {
  const engine = await startEngine({ test: t });
  const many = (part) => `{"moves":[${part.repeat(4_000_000 / part.length)}0]}`;
  for (const body of ["[".repeat(100_000), many("{},"), many("0,")]) assert.equal((await engine.post("/api/steps", body)).status, 400);
  assert.equal((await engine.get("/api/games")).status, 200);
});

test("the tuner ends after two minutes with the best so far, although its client keeps asking", async (t) => {
  const engine = await startEngine({ test: t });
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const rows = Array.from({ length: 20 }, (_, index) => ({ number: index + 1, rule: "even" }));
  const { id } = (await engine.post("/api/decks/balance", { rows, players: 5 })).json;
  const ask = async () => (await engine.get(`/api/jobs/${id}`)).json;
  while ((await ask()).state === "waiting") await new Promise(setImmediate);

  t.mock.timers.tick(119_000);
  assert.equal((await ask()).state, "running");
  t.mock.timers.tick(1000);
  const { state, stopped } = await ask();
  assert.deepEqual([state, stopped], ["done", true]);
});
