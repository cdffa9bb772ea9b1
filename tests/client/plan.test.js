// A lesson's plan: its tables, and its file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT } from "../support/divvy.js";
import { startServer } from "../support/server.js";
import { load } from "./load.js";

const { asFile, readPlanFile, withTableCount } = load("class/plan/file", "class/plan/plan");

const manual = readFileSync(join(ROOT, "docs/teaching.md"), "utf8");
const example = /```json\n(\{"format".*?)```/s.exec(manual)[1];

test("new tables get the treatments that have fewest, and the old ones keep theirs", () => {
  const plan = { treatments: [{ name: "A" }, { name: "B" }, { name: "C" }], tables: [2, 2, 0] };
  assert.deepEqual(withTableCount(plan, 6).tables, [2, 2, 0, 1, 0, 1]);
  assert.deepEqual(withTableCount(plan, 2).tables, [2, 2]);
});

test("a plan's file is read whole, or refused with the place of its fault", async (t) => {
  const server = await startServer({ test: t });
  const game = (await server.get("/api/games")).json.games.find(({ name }) => name === "robbery");
  const read = async (bytes) => asFile("robbery", await readPlanFile(new Blob([bytes]), game));

  assert.equal((await server.post("/api/rooms", JSON.parse(example))).status, 201);
  assert.deepEqual(await read(example), JSON.parse(example));
  assert.deepEqual(await read(`\uFEFF${example.replaceAll("\n", "\r\n")}`), JSON.parse(example));
  for (const [right, wrong, message] of [
    ['"format": 1', '"format": 2', /^"format" must be 1/],
    ['"robbery"', '"cant-win"', /^"game" must be "robbery"/],
    ['"rotate"', '"rotation"', /^"rotation" is unknown/],
    ['"rotate": true', '"rotate": "false"', /^"rotate" must be true \/ false/],
    ['"guns": 2', '"guns": "2"', /^"treatments\[0\].options.guns" must be a whole number from 0 to 64/],
    ['"guns": 2', '"gun": 2', /^"treatments\[0\].options.gun" is unknown/],
    ['"name": "Unarmed"', '"name": "armed "', /^"treatments\[1\].name" must be a name of its own/],
    ['["Armed",', '["Armd",', /^"tables\[0\]" must be "Armed" \/ "Unarmed"/],
    ['"fear"', '{"kind": "essay", "text": "Why?"}', /^"questions\[1\].kind" must be/],
    ['"fear"]', '"fear",]', /^It is not JSON/],
    [example, "null", /^It is not a lesson's plan/],
  ])
    await assert.rejects(read(example.replace(right, wrong)), { message });
  await assert.rejects(read(Buffer.from(example.replace("Tuesday", "März"), "latin1")), { message: /not text in UTF-8/ });
});
