// JSON of many tiny values, which as a tree would take a hundred times its size.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { divvy, FAST_DIVVY, scratch } from "../support/divvy.js";
import { eventually, startServer } from "../support/server.js";

const MIB = 1 << 20;
const many = (item, bytes = 4 * MIB - 2000) => `${item},`.repeat(bytes / (item.length + 1)) + item;
const keys = (count) => Array.from({ length: count }, (_, index) => `"${index.toString(36)}_":{}`).join();
const ROBBERY = '"format":1,"game":"robbery","players":2';
const CANT_WIN = '"format":1,"game":"cant-win","players":2';

const NO_RECORDS = [
  [`[${many("[]")}]`, /expected a JSON object/],
  [`{"a":[${many("{}")}]}`, /"format" is missing/],
  [`{${keys(380_000)}}`, /"format" is missing/],
  [`{"format":[${many("0")}]}`, /"format" must be/],
  [`{"a":"${"a".repeat(4 * MIB - 10)}"}`, /"format" is missing/],
  [`{"a":[${many(`${'{"a":'.repeat(13)}0${"}".repeat(13)}`, 140_000)}],"b":"${"b".repeat(3.8 * MIB)}"}`, /"format"/],
  [`{${ROBBERY},"moves":[${many("{}")}]}`, /move 1 must be a string/],
  [`{${ROBBERY},"moves":[${many('""')}]}`, /move 1 /],
  [`{${ROBBERY},"options":{"stakes":[${many("1")}]},"moves":[]}`, /stakes/],
  [`{${ROBBERY},"options":{${keys(380_000)}},"moves":[]}`, /unknown option/],
  [`{${CANT_WIN},"deck":[${many("{}")}],"moves":[]}`, /"deck": .* at most 60/],
  [`{${ROBBERY},"moves":[],"a":[${many("[]")},]}`, /not valid JSON: line 1, column 4\d{6}/],
  [`{${ROBBERY},"moves":[],"a":[${many("[]", MIB)}],"moves":[]}`, /duplicate/],
  [`{${ROBBERY},"moves":[],"a":[${many("[]", MIB)}]}]`, /end of file/],
  [`{${ROBBERY},"moves":[],"a":[${many("[]", MIB)},${"[".repeat(MIB)}`, /nested/],
];

function fileOf(text) {
  const path = join(scratch(), "record.json");
  writeFileSync(path, text);
  return path;
}

test("divvy replay and divvy merge refuse 4 MiB of it within 32 MiB", () => {
  const cramped = (...args) => divvy([`--data=${28 * MIB}`, FAST_DIVVY, ...args], { program: "prlimit" });
  for (const [text, cause] of NO_RECORDS) {
    const { status, stderr } = cramped("replay", fileOf(text));
    assert.equal(status, 1, text.slice(0, 80));
    assert.match(stderr, cause);
  }
  assert.match(cramped("merge", fileOf(NO_RECORDS[1][0])).stderr, /at most 40000 values/);
});

test("the server refuses it within 32 MiB, and gives the memory back", async (t) => {
  const server = await startServer({ test: t, program: FAST_DIVVY });
  const mebibytes = (key) =>
    new RegExp(`${key}:\\s+(\\d+)`).exec(readFileSync(`/proc/${server.child.pid}/status`, "utf8"))[1] / 1024;
  const atRest = mebibytes("VmRSS");
  for (const [text, cause] of NO_RECORDS) assert.match((await server.post("/api/steps", text)).json.error.message, cause);
  const { json } = await server.post("/api/decks/check", `{"rows":[${many("{}", 250_000)}]}`);
  assert.equal(json.error.code, "too_large");
  const client = await server.connect(await server.openRoom());
  assert.equal((await client.ask({ type: "watch", more: Array(20_000).fill({}) })).code, "too_large");
  t.diagnostic(`${atRest} MiB at rest, ${mebibytes("VmHWM")} at most, then ${mebibytes("VmRSS")}`);
  assert.ok(mebibytes("VmHWM") < 32);
  await eventually(() => mebibytes("VmRSS") < atRest + 5);
});

test("a record reads the same whatever its other keys hold", async (t) => {
  const server = await startServer({ test: t });
  const { code, players } = await server.table({ people: 1, bots: ["easy", "easy"] });
  await players[0].playOut();
  const { text } = await server.get(`/api/rooms/${code}/record`);
  const junk = `[${many('{"moves":[1e3,"\\"]"]}', MIB / 2)}]`;
  const padded = text
    .replace("{", `\ufeff {${keys(30_000)},\r\n"notes" : ${junk},`)
    .replace('"number":', `"art":${junk},${keys(100)},"number":`);
  assert.deepEqual((await server.post("/api/steps", padded)).json, (await server.post("/api/steps", text)).json);
  const [told, plain] = [padded, text].map((input) => divvy(["replay", "-"], { input }));
  assert.deepEqual([told.status, told.stdout], [0, plain.stdout]);
});
