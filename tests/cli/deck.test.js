import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, divvy, divvyJson, scratch } from "../support/divvy.js";

const SHEETS = join(ROOT, "tests/sheets");

test("check lists the ids that each rule bars, and its ranks", () => {
  const { cards } = divvyJson(["deck", "check", join(SHEETS, "clean.csv"), "--json"]);
  const { number, name, rule, bars, ranks } = cards[0];
  assert.deepEqual([number, name, rule, bars, ranks], [1, "Zoë's Purse", "8-11 can't win", [4, 5, 6, 7], []]);
  assert.deepEqual([cards[4].bars, cards[4].ranks], [[], ["highest"]]);
});

test("check tells a person the numbers that each rule names", () => {
  const { stdout } = divvy(["deck", "check", join(SHEETS, "clean.csv")]);
  assert.match(stdout, /^1 \(Zoë's Purse\): 8-11 can't win\n +names 8, 9, 10 and 11$/m);
  assert.match(stdout, /names the highest on the table$/m);
});

test("a file is known by its content, and gives the same bytes in any form", () => {
  const expected = divvy(["deck", "check", join(SHEETS, "clean.csv"), "--json"]).stdout;
  const misnamed = join(scratch(), "deck.csv");
  writeFileSync(misnamed, readFileSync(join(SHEETS, "messy.xlsx")));
  assert.equal(divvy(["deck", "check", misnamed, "--json"]).stdout, expected);
  const input = readFileSync(join(SHEETS, "messy.ods"));
  assert.equal(divvy(["deck", "check", "-", "--json"], { input }).stdout, expected);
});

test("every command that takes a deck gives all its errors at once", () => {
  const spoiled = join(SHEETS, "spoiled.xlsx");
  const folder = scratch();
  for (const args of [
    ["deck", "check", spoiled, "--json"],
    ["deck", "tune", spoiled, "-o", join(folder, "out.csv")],
    ["sim", "cant-win", "--deck", spoiled],
  ]) {
    const run = divvy(args);
    assert.deepEqual([run.status, run.stdout], [1, ""]);
    assert.deepEqual(run.stderr.match(/(?<=error: row )\d+/g), ["4", "5", "6", "9", "10", "11"]);
  }
  assert.deepEqual(readdirSync(folder), []);
});

test("warnings go to standard error and are no failure", () => {
  const input = "number,rule\n1,99\n1,2\n2,1\n3,4\n4,5\n5,3\n";
  const run = divvy(["deck", "check", "-", "--json"], { input });
  assert.equal(run.status, 0);
  assert.equal(JSON.parse(run.stdout).cards.length, 6);
  assert.match(run.stderr, /warning: row 2.*names nothing.*\n.*warning: row 3.*repeated/);
});

test("an endless file is refused at the limit", () => {
  const run = divvy(["deck", "check", "/dev/zero"]);
  assert.equal(run.status, 1);
  assert.match(run.stderr, /larger than the limit/);
});

test("the template is a sound deck, and replaces no file unasked", () => {
  const path = join(scratch(), "mine.csv");
  assert.equal(divvy(["deck", "template", "-o", path]).status, 0);
  assert.deepEqual(divvyJson(["deck", "check", path, "--json"]), divvyJson(["deck", "check", "--json"]));

  writeFileSync(path, "my work");
  const refused = divvy(["deck", "template", "-o", path]);
  assert.deepEqual([refused.status, readFileSync(path, "utf8")], [1, "my work"]);
  assert.match(refused.stderr, /--force/);
  assert.equal(divvy(["deck", "template", "-o", path, "--force"]).status, 0);
  assert.equal(readFileSync(path, "utf8"), divvy(["deck", "template"]).stdout);
});

test("a wording with two readings is played by one, with a warning that lists its numbers and gives the other", () => {
  const rules = ["divisible by 2 and 3", "above 5 and below 10", "numbers ending in 3 or 7", "odd", "odd", "odd", "odd"];
  const input = `number,rule\n${[1, 2, 3, 7, 8, 9, 17].map((number, index) => `${number},${rules[index]}\n`).join("")}`;
  const { status, stdout, stderr } = divvy(["deck", "check", "-", "--json"], { input });
  const bars = JSON.parse(stdout).cards.map((card) => card.bars);
  assert.deepEqual([status, bars.slice(0, 3)], [0, [[2, 3, 5, 6], [4, 5, 6], [4, 7]]]);
  assert.match(stderr, /warning: row 2, .*names 2, 3, 8 and 9.*"divisible by both 2 and 3"/);
  assert.equal(stderr.match(/two ways/g).length, 1);
});
