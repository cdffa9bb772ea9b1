import assert from "node:assert/strict";
import { after, test } from "node:test";
import { divvyJson } from "../support/divvy.js";
import { faultOf } from "../support/schema.js";
import { eventually, startServer } from "../support/server.js";

const server = await startServer();
after(() => server.stop());

const plainRows = (count) => Array.from({ length: count }, (_, i) => ({ number: `${i + 1}`, rule: "even" }));
const paste = async (text) => (await server.post("/api/decks/paste", text)).json;
const cellsOf = ({ rows }) => rows.map(({ number, name, rule }) => [number, name, rule].join("|"));
const job = async ({ id }, at = server) => (await at.get(`/api/jobs/${id}`)).json;

test("pasted text loses no word, whatever its form", async () => {
  for (const [text, ...expected] of [
    ["8,Cuff Links,11, 13, 17 and 19 can't win", "8|Cuff Links|11, 13, 17 and 19 can't win"],
    ["number,name,rule\n8,Cuff Links,11, 13 and 19\n9,Hat,odd", "8|Cuff Links|11, 13 and 19", "9|Hat|odd"],
    ['8,"Links, gold","11, 13"\n9,Hat,', "8|Links, gold|11, 13", "9|Hat|"],
    ["8,11, 13 and 19\n9,odd", "8||11, 13 and 19", "9||odd"],
    ["Hat,8,odd\nCat,9,3, 4", "8|Hat|odd", "9|Cat|3, 4"],
    ["1\tCat\tgerade Zahlen\n2\tDog\tPrimzahlen", "1|Cat|gerade Zahlen", "2|Dog|Primzahlen"],
    ["1\tGem 1\tprims\n2\tGem 2\tevns", "1|Gem 1|prims", "2|Gem 2|evns"],
    ["1\tprims\n2\tevns", "1||prims", "2||evns"],
    ["1\todd\tCat\n2\teven\tDog", "1|Cat|odd", "2|Dog|even"],
    ["2\tTwo\t5\n3\tThree\t7", "2|Two|5", "3|Three|7"],
    ["1;Cat;3, 4\n2;Dog;odd", "1|Cat|3, 4", "2|Dog|odd"],
    ["1 | Cat | 3, 4\n2 | Dog | odd", "1|Cat|3, 4", "2|Dog|odd"],
    ["8: 11, 13 and 19 can't win\n\n9: 1, 2, 3", "8||11, 13 and 19 can't win", "9||1, 2, 3"],
    ["8. Cuff Links - 11 - 13\n9) 3 - 5\n- 10 (Hat): odd\nCard 11 – primes", "8|Cuff Links|11 - 13", "9||3 - 5", "10|Hat|odd", "11||primes"],
    ["Cuff Links (8): 11, 13, 17\n9 odd numbers\n10: prims, 13", "8|Cuff Links|11, 13, 17", "9||odd numbers", "10||prims, 13"],
    ["odd numbers\n8-11", "||odd numbers", "||8-11"],
    ["Zahl\tName\tRegel\n1\tHut\todd", "1|Hut|odd"],
    ["Número;Nombre;Regla\n1;Gato;odd", "1|Gato|odd"],
  ])
    assert.deepEqual(cellsOf(await paste(text)), expected, text);
});

test("a guess about a paste comes with a warning, and columns that are left over are kept", async () => {
  const codes = ({ problems }) => problems.map(({ code, card }) => `${code} ${card}`);
  assert.ok(codes(await paste("7,Hat,odd\n8,Cuff Links,11, 13")).includes("joined_cells 2"));
  const wide = await paste("1\tCat\todd\tdraw it again");
  assert.deepEqual(wide.rows[0].other, { "column D": "draw it again" });
  assert.ok(codes(wide).includes("guessed_columns null"));
});

test("a check brings the figures that sim gives, and typing never meets the limit of tasks", async (t) => {
  const strict = await startServer({ test: t, args: ["--limit", "tasks-per-minute=1"] });
  const check = async (rows, players) => (await strict.post("/api/decks/check", { rows, players })).json;
  const { deck } = (await strict.get("/api/decks/patterns")).json;
  const { figures } = await check(deck.map(({ number, rule }) => ({ number, rule })), 6);
  const counts = divvyJson(["sim", "cant-win", "--deck", "patterns", "--players", 6, "--games", figures.games, "--json"]);
  assert.deepEqual([figures.nobody, figures.wins], [counts.nobody, counts.cards.map((card) => card.wins)]);
  for (let key = 0; key < 6; key++) assert.equal((await check(plainRows(6), 5)).figures.players, 3);
  assert.equal((await check(plainRows(5), 5)).figures, undefined);
});

test("a room takes a built-in deck by its name", async () => {
  const host = await server.join(await server.openRoom({ game: "cant-win", deck: "patterns" }), "Ann");
  assert.ok(host.state.room.own_deck);
  const { json } = await server.post("/api/rooms", { game: "cant-win", deck: "paterns" });
  assert.match(json.error.message, /"patterns"/);
});

test("balancing keeps pinned cards and measures its result, unless it is stopped", async () => {
  const rows = plainRows(8).map((row) => ({ ...row, rule: "nothing" }));
  const started = (await server.post("/api/decks/balance", { rows, pinned: [1, 8], games: 300 })).json;
  await eventually(async () => (await job(started)).state === "done");
  const { result, percent } = await job(started);
  assert.deepEqual([percent, result.tables[0].after.games], [100, 50]);
  assert.equal(faultOf("Tuning", result), "");
  assert.ok(result.changes.length > 0 && result.changes.every(({ card }) => card !== 1 && card !== 8));

  const long = (await server.post("/api/decks/balance", { rows })).json;
  await server.post(`/api/jobs/${long.id}/stop`, {});
  await eventually(async () => (await job(long)).state === "done");
  const ended = await job(long);
  assert.deepEqual([ended.stopped, ended.result.tables[0].after.games], [true, 0]);

  assert.match((await server.post("/api/decks/balance", { rows, pinned: [9] })).json.error.message, /"pinned".*1 to 8/);
  assert.equal((await server.post("/api/decks/balance", { rows: plainRows(5) })).json.error.code, "deck_size");
  assert.equal((await job({ id: "Bad" })).error.code, "no_such_job");
});

test("while balancing fills its queue a table plays on, and work that nobody asks about ends", async (t) => {
  const busy = await startServer({ test: t });
  const { players } = await busy.table({ people: 3 });
  const start = () => busy.post("/api/decks/balance", { rows: plainRows(20) });
  const jobs = [];
  for (let i = 0; i < 6; i++) jobs.push((await start()).json);
  assert.equal((await start()).status, 503);
  await Promise.all(players.map((player) => player.playOut()));
  assert.equal((await busy.post("/api/decks/csv", { rows: plainRows(6) })).status, 200);

  await eventually(async () => (await job(jobs[5], busy)).state !== "waiting");
  assert.ok((await job(jobs[4], busy)).stopped);
});
