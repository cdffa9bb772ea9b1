import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { divvyJson, ROOT, scratch } from "../support/divvy.js";
import { pdfInfo, pdfText } from "../support/pdf.js";
import { eventually, startServer } from "../support/server.js";

const server = await startServer();
after(() => server.stop());

const plainRows = (count) => Array.from({ length: count }, (_, i) => ({ number: `${i + 1}`, name: `Loot ${i + 1}`, rule: "even" }));
const rowsWith = (first) => [{ ...plainRows(1)[0], ...first }, ...plainRows(6).slice(1)];
const ask = (route, body) => server.post(`/api/decks/${route}`, body);

test("the shipped deck comes as rows, and as a deck that opens a room", async () => {
  const { rows, deck } = (await server.get("/api/decks/shipped")).json;
  const { cards } = divvyJson(["deck", "check", "--json"]);
  assert.deepEqual(rows.map(({ name, bars }) => [name, bars]), cards.map(({ name, bars }) => [name, bars]));
  await server.openRoom({ game: "cant-win", deck });
  assert.deepEqual((await ask("check", { rows: deck })).json.deck, deck);
});

test("a draft with an error still says which cards the other rules name", async () => {
  const { rows, problems, parsed, deck } = (await ask("check", { rows: rowsWith({ rule: "prims" }) })).json;
  assert.deepEqual(rows[1].bars, [4, 6]);
  assert.deepEqual([problems[0].level, problems[0].card, problems[0].field], ["error", 1, "rule"]);
  assert.match(problems[0].message + problems[0].fix, /primes/);
  assert.deepEqual([parsed[0], parsed[1].any.length, deck], [null, 1, null]);
});

test("a request of the wrong shape is refused with the place", async () => {
  for (const [body, cause] of [
    ["", /JSON/], [{}, /"rows"/], [{ rows: 7 }, /"rows"/], [{ rows: plainRows(101) }, /at most 100/],
    [{ rows: [{}, 3] }, /row 2/], [{ rows: [{ rule: [] }] }, /row 1.*"rule"/],
  ]) {
    for (const route of ["check", "csv", "pdf", "report"]) {
      const { status, json } = await ask(route, body);
      assert.equal(status, 400);
      assert.match(json.error.message, cause);
    }
  }
  assert.equal((await ask("read", Buffer.alloc(3 << 20))).status, 413);
});

test("a file and pasted cells are read into rows, and a wrong file into a problem", async () => {
  const starter = readFileSync(join(ROOT, "decks/starter.csv"));
  assert.equal((await ask("read", starter)).json.deck.length, 20);
  assert.deepEqual((await ask("paste", "3\tCat\todd\r\n5\tDog\t3\r\n")).json.rows.map((row) => row.bars), [[2], [1]]);
  const { rows, problems } = (await ask("read", "%PDF-1.5")).json;
  assert.deepEqual([rows, problems[0].code], [[], "unsupported"]);
});

test("the CSV reads back as the same deck, and its cells stay text", async () => {
  const rows = rowsWith({ name: '=1+1, "Łódź"', rule: "3-5" });
  const csv = await ask("csv", { rows });
  assert.match(csv.headers["content-type"], /^text\/csv/);
  assert.match(csv.text, /'=1\+1/);
  assert.deepEqual((await ask("read", csv.bytes)).json.deck, (await ask("check", { rows })).json.deck);
});

test("the PDF follows its options, or names the card that it can't print", async () => {
  const file = join(scratch(), "deck.pdf");
  writeFileSync(file, (await ask("pdf", { rows: rowsWith({ name: "Łódź" }), paper: "letter", backs: false })).bytes);
  assert.deepEqual([pdfInfo(file).pages, Math.round(pdfInfo(file).size[0])], [3, 216]);
  assert.match(pdfText(file, 1), /^1 Łódź even can't win/);
  assert.match((await ask("pdf", { rows: rowsWith({ name: "\u{10FFFD}" }) })).json.error.message, /^card 1 .*no installed font/);
  assert.match((await ask("pdf", { rows: plainRows(6), paper: "a5" })).json.error.message, /"paper".*"a5"/);
});

test("a deck with errors gives no file", async () => {
  for (const route of ["csv", "pdf", "report"]) {
    const { status, json } = await ask(route, { rows: rowsWith({ number: "x" }) });
    assert.deepEqual([status, json.error.code], [400, "bad_number"]);
  }
});

test("a report keeps names as text, and may run no script", async () => {
  const { text, headers } = await ask("report", `json=${JSON.stringify({ rows: rowsWith({ name: "<script>Al" }) })}\r\n`);
  assert.match(text, /&#60;script&#62;Al/);
  assert.doesNotMatch(text, /<script/);
  assert.match(headers["content-security-policy"], /default-src 'none'/);
});

test("a table plays a whole game, gets its QR code, and drafts are checked, while reports fill the queue", async (t) => {
  const busy = await startServer();
  // It is killed, since the reports under way would take seconds to end.
  t.after(() => busy.kill());
  const { players } = await busy.table({ people: 3 });
  const statuses = [];
  for (let i = 0; i < 24; i++) {
    busy.post("/api/decks/report", { rows: plainRows(60) }).then(({ status }) => statuses.push(status), () => {});
  }
  await eventually(() => statuses.length >= 8);
  assert.deepEqual(statuses.slice(0, 8), Array(8).fill(503), "all but 16 are refused at once");

  assert.equal((await busy.post("/api/decks/check", { rows: plainRows(6) })).status, 200);
  assert.equal((await busy.post("/api/qr", { text: "KQTX" })).status, 200);
  await Promise.all(players.map((player) => player.playOut()));
  assert.ok(statuses.length < 24, "the game waited for every report");
});

test("an address past its limit gets no more files, and may still type", async (t) => {
  const strict = await startServer({ test: t, args: ["--limit", "tasks-per-minute=1"] });
  const status = async (route) => (await strict.post(`/api/decks/${route}`, { rows: plainRows(6) })).status;
  await eventually(async () => (await status("csv")) === 429);
  assert.equal(await status("check"), 200);
});
