// The engine gives what a native build gives.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { divvyJson, FAST_DIVVY, ROOT } from "../support/divvy.js";
import { simulate, startEngine } from "../support/engine.js";
import { eventually, startServer } from "../support/server.js";

const server = await startServer({ program: FAST_DIVVY });
after(() => server.stop());
const engine = await startEngine();

/** Returns the engine's answer, which must be the server's byte for byte. */
async function same(path, body) {
  const [ours, theirs] = await Promise.all([engine, server].map((at) => (body === undefined ? at.get(path) : at.post(path, body))));
  assert.deepEqual([ours.status, ours.type, ours.text], [theirs.status, theirs.headers["content-type"], theirs.text], path);
  return ours;
}

const rowsOf = async (deck) => (await same(`/api/decks/${deck}`)).json.deck.map(({ number, name, rule }) => ({ number, name, rule }));
const finished = (at, { id }) => eventually(async () => (await at.get(`/api/jobs/${id}`)).json.result);
const { games } = (await same("/api/games")).json;

const TABLES = {
  "cant-win": [{ players: 3 }, { players: 5, deck: "patterns" }, { players: 7, options: { guns_fire: "after" } }, { players: 10 }],
  robbery: [
    { players: 2 },
    { players: 4, options: { talk: true } },
    { players: 7, options: { talk: true, guns: 2, clock: 120, payout: "shares" } },
    { players: 12, options: { bank: 999_000_000 } },
  ],
};

for (const { name: game, bots } of games)
  test(`the same seeds give the same games of ${game}, with each bot`, () => {
    assert.ok(bots.length >= 4);
    for (const [index, { name: bot }] of bots.entries())
      for (const [number, table] of TABLES[game].entries()) {
        const seed = 2_000_000_000 + index;
        const options = Object.entries(table.options ?? {}).flatMap(([key, value]) => ["--option", `${key}=${value}`]);
        const flags = ["--players", table.players, "--bots", bot, "--seed", seed, ...options, ...(table.deck ? ["--deck", table.deck] : [])];
        const native = divvyJson(["sim", game, ...flags, "--record", number], { program: FAST_DIVVY });
        assert.deepEqual(simulate({ game, bots: bot, seed, first: number, ...table }), native, flags.join(" "));
      }
  });

test("replays and reviews are the server's, and so are their refusals", async () => {
  const record = simulate({ game: "cant-win", bots: "easy", players: 5 });
  for (const path of ["steps", "steps?seat=2&from=7", "review?seat=3"]) assert.equal((await same(`/api/${path}`, record)).status, 200);
  assert.equal((await same("/api/steps?seat=1", simulate({ game: "robbery", bots: "normal", players: 4 }))).status, 200);
  for (const path of ["steps?seat=x", "review?seat=9"]) assert.equal((await same(`/api/${path}`, record)).status, 400);
  for (const body of ["", "{", { ...record, moves: ["1 play 99"] }]) assert.equal((await same("/api/steps", body)).status, 400);
  assert.equal((await same("/api/steps")).status, 405);
  assert.equal((await same("/api/rooms", { game: "chess" })).status, 400);
  assert.equal((await same("/api/decks/check", " ".repeat(300_000))).status, 413);
});

test("the editor's checks, figures, exports and report are the server's", async () => {
  const rows = await rowsOf("patterns");
  assert.ok((await same("/api/decks/check", { rows, players: 6 })).json.figures);
  assert.ok((await same("/api/decks/check", { rows: [{ number: "x", name: "Zoë", rule: "prims" }] })).json.problems.length);
  assert.equal((await same("/api/decks/csv", { rows: await rowsOf("shipped") })).status, 200);
  assert.equal((await same("/api/decks/paste", "8,Cuff Links,11, 13 and 19\n9,Señor,odd")).status, 200);
  assert.equal((await same("/api/decks/report", { rows: rows.slice(0, 6) })).status, 200);
});

test("spreadsheets of every format and encoding are read as a server reads them", async () => {
  const folder = join(ROOT, "tests/sheets");
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  const text = "number,name,rule\n1,Señor 🎩,odd\n";
  const utf32 = Buffer.from(Uint32Array.from(`\ufeff${text}`, (letter) => letter.codePointAt(0)).buffer);
  const utf16 = [text, `\ufeff${text}`, `\ufeff${text}\ud800`].map((each) => Buffer.from(each, "utf16le"));
  const bytes = ["1,Se\x96or \xd2x\xd3,odd\r2,Caf\x8e,even\r", "1,\x93Caf\xe9\x94,odd\n", "1,Caf\xe9 \x81,odd\n"];
  const encoded = [utf32, Buffer.from(utf32).swap32(), ...utf16, ...utf16.map((each) => Buffer.from(each).swap16())];
  const cut = readFileSync(join(folder, "messy.xlsx")).subarray(0, 3000);
  for (const file of [...files, ...encoded, ...bytes.map((each) => Buffer.from(each, "latin1")), cut]) await same("/api/decks/read", file);
});

test("the tuner finds the server's deck", async () => {
  const order = { rows: await rowsOf("patterns"), players: 5, games: 600, seed: 7, pinned: [1] };
  const tune = async (at) => finished(at, (await at.post("/api/decks/balance", order)).json);
  const [ours, theirs] = await Promise.all([tune(engine), tune(server)]);
  assert.ok(ours.changes.length > 0);
  assert.deepEqual(ours, theirs);
  assert.equal((await same("/api/decks/balance", { ...order, pinned: [99] })).status, 400);
});

test("the tuner tells its progress while requests are answered, and a stop gives the best deck so far", async () => {
  const rows = Array.from({ length: 20 }, (_, index) => ({ number: index + 1, rule: "even" }));
  const start = async () => (await engine.post("/api/decks/balance", { rows, players: 5, games: 6000 })).json;
  const stop = async ({ id }) => (await engine.post(`/api/jobs/${id}/stop`, {})).json;

  const atOnce = await start();
  assert.equal((await stop(atOnce)).stopped, true);
  assert.deepEqual((await finished(engine, atOnce)).changes, []);

  const later = await start();
  await eventually(async () => (await engine.get(`/api/jobs/${later.id}`)).json.percent >= 20);
  const { state, stopped, result } = await stop(later);
  assert.deepEqual([state, stopped, result.changes.length > 0], ["done", true, true]);
  assert.deepEqual((await stop(later)).result, result);
  assert.equal((await engine.get("/api/jobs/1")).json.error.code, "no_such_job");
});

test("what needs a server says so", async () => {
  const answers = [
    await engine.post("/api/decks/pdf", { rows: await rowsOf("shipped") }),
    await engine.post("/api/rooms", { game: "robbery", tables: ["standard"] }),
    await engine.post("/api/qr", { text: "x" }),
    await engine.get("/api/server"),
  ];
  for (const { status, json } of answers) assert.deepEqual([status, json.error.code], [501, "needs_server"]);
  assert.equal(engine.store.rooms.size, 0);
});
