import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { divvy, ROOT } from "../support/divvy.js";

function replay(record, seat) {
  const view = seat === undefined ? [] : ["--seat", seat];
  return divvy(["replay", "-", "--json", ...view], { input: JSON.stringify(record) });
}

/** `got`, less the keys that `want` does not ask about. */
function trimmed(got, want) {
  if (Array.isArray(got) && Array.isArray(want)) return got.map((item, i) => trimmed(item, want[i]));
  if (typeof want !== "object" || !want || !got) return got;
  return Object.fromEntries(Object.keys(want).map((key) => [key, trimmed(got[key], want[key])]));
}

function check({ name, record, seat, expect, illegal, twin }) {
  const run = replay(record, seat);
  assert.equal(run.status, illegal ? 1 : 0, `${name}: ${run.stderr}`);
  if (illegal) return assert.match(run.stderr, new RegExp(`\\bmove ${illegal}\\b`), name);
  if (twin) return assert.equal(replay({ ...record, moves: twin }, seat).stdout, run.stdout, name);
  const view = JSON.parse(run.stdout);
  view.legal.sort();
  expect.legal?.sort();
  assert.deepEqual(trimmed(view, expect), expect, name);
}

for (const [game, count] of [["cant-win", 120], ["robbery", 200]]) {
  test(`${game} agrees with an independent statement of the rules`, () => {
    const lines = readFileSync(join(ROOT, `tests/cases/${game}.jsonl`), "utf8").trim().split("\n");
    assert.equal(lines.length, count);
    lines.map((line) => JSON.parse(line)).forEach(check);
  });
}
