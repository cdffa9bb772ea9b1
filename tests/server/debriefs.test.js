// The heavy answers that a whole class asks for at once.
import assert from "node:assert/strict";
import { test } from "node:test";

import { startServer } from "../support/server.js";

const GZIP = { headers: { "accept-encoding": "br, gzip" } };
const times = (count, action) => Promise.all(Array.from({ length: count }, (_, index) => action(index)));

/** The id of a kept game of The Robbery with this many claims. */
async function longGame(server, claims) {
  const { players } = await server.table({ game: "robbery", people: 2, options: { clock: 600 } });
  for (const player of players) await player.must({ type: "ready" });
  for (let claim = 0; claim < claims; claim++)
    await players[0].must({ type: "move", move: claim % 2 ? "claim gun" : "claim nothing" });
  await players[0].must({ type: "end" });
  return players[0].state.room.games[0];
}

test("long answers are compressed for a client that takes it, and for no other", async (t) => {
  const server = await startServer({ test: t });
  const [short, long] = [await longGame(server, 100), await longGame(server, 2400)];
  const { text: record } = await server.get(`/api/games/${short}`);
  for (const [path, body] of [
    [`/api/games/${short}/steps`],
    [`/api/games/${short}`],
    [`/api/games/${long}`],
    ["/api/decks/shipped"],
    ["/api/steps", record],
  ]) {
    const packed = await server.post(path, body, GZIP);
    const plain = await server.post(path, body, { headers: { "accept-encoding": "gzip;q=0" } });
    assert.deepEqual([packed.headers["content-encoding"], plain.headers["content-encoding"]], ["gzip", undefined]);
    assert.deepEqual([packed.headers.vary, plain.headers.vary], ["Accept-Encoding", "Accept-Encoding"]);
    assert.equal(packed.text, plain.text);
    assert.ok(packed.bytes.length < plain.bytes.length / 3, path);
  }
});

test("300 phones at one address get three debriefs in a row, on default settings", async (t) => {
  const server = await startServer({ test: t, args: ["--bot-delay", "0"] });
  const { teacher } = await server.openClass(Array(20).fill("standard"));
  for (let round = 1; round <= 3; round++) {
    await teacher.must({ type: "rehearse" });
    const { results } = await teacher.next(({ results }) => results?.length === 20 * round);
    const pathFor = (phone) => `/api/games/${results.at(-1 - (phone % 20)).game}/steps?seat=0&from=0`;
    const answers = await times(300, (phone) => server.get(pathFor(phone), GZIP));
    assert.deepEqual([...new Set(answers.map(({ status }) => status))], [200]);
    assert.deepEqual(answers[20].json, answers[0].json);
    assert.notDeepEqual(answers[1].json, answers[0].json);
    assert.equal((await server.get(pathFor(0).replace("seat=0", "seat=1"))).json.seat, 1);
  }
});

test("being turned away as busy costs nothing, and both refusals say when to come back", async (t) => {
  const server = await startServer({ test: t, args: ["--limit", "tasks-per-minute=15"] }); // 60 at once
  const rows = Array.from({ length: 6 }, (_, number) => ({ number, rule: "" }));
  const answers = await times(100, () => server.post("/api/decks/report", { rows }));
  const refused = answers.filter(({ status }) => status !== 200);
  assert.ok(refused.length > 40);
  for (const { json, headers } of refused) assert.deepEqual([json.error.code, headers["retry-after"]], ["busy", "1"]);
  let [served, answer] = [answers.length - refused.length];
  while ((answer = await server.post("/api/qr", { text: "KQTX" })).status === 200) served++;
  assert.ok(served >= 60);
  assert.deepEqual([answer.json.error.code, answer.headers["retry-after"]], ["too_fast", "4"]);
});
