import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { divvy, scratch } from "../support/divvy.js";
import { pdfFonts, pdfInfo, pdfPicture, pdfText, pdfWords } from "../support/pdf.js";

function kit(...flags) {
  const file = join(scratch(), "kit.pdf");
  const run = divvy(["kit", ...flags, "-o", file]);
  assert.equal(run.status, 0, run.stderr);
  return file;
}

/** How many slips hide each word behind two covers. */
function slips(file) {
  const counts = {};
  for (const [, , secret] of pdfText(file).matchAll(/(JOB|WEAPON|PROP) \1 ([A-Z][a-z]+)/g)) counts[secret] = (counts[secret] ?? 0) + 1;
  return counts;
}

const notes = (file) => [...pdfText(file).matchAll(/(\d+) PLAY MONEY/g)].map((found) => Number(found[1]));
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

/** Whether the notes pay all the amounts exactly. */
function pays(money, amounts) {
  const owed = [...amounts];
  for (const note of [...money].sort((a, b) => b - a)) owed[owed.indexOf(Math.max(...owed))] -= note;
  return owed.every((rest) => rest === 0);
}

const standard = kit("--players", 5);

test("the slips are those of the table and its preset", () => {
  assert.deepEqual(slips(standard), { Success: 3, Failure: 2, Gun: 1, Knife: 1, Nothing: 3 });
  assert.deepEqual(slips(kit("--players", 4, "--option", "preset=stakes")), { Success: 2, Failure: 2, Gun: 1, Nothing: 3 });
  assert.deepEqual(slips(kit("--players", 12, "--option", "slips=15", "--option", "knives=2", "--paper", "letter")), {
    Success: 8, Failure: 7, Gun: 1, Knife: 2, Nothing: 12,
  });
});

test("the outside of a weapon slip is marked, and gives nothing away", () => {
  const marks = pdfWords(standard, 3).filter((word) => word.text === "WEAPON");
  assert.equal(marks.length, 10);
  const page = pdfPicture(standard, 3, 5);
  // Covers lie a whole number of millimetres apart.
  const [x, y] = [Math.round(marks[0].left) - 4, Math.round(marks[0].top) - 15];
  const covers = marks.map(({ left, top }) => page.crop(x + Math.round(left - marks[0].left), y + Math.round(top - marks[0].top), 28, 35));
  for (const cover of covers) {
    const differing = cover.filter((grey, i) => Math.abs(grey - covers[0][i]) > 100).length;
    assert.ok(differing < cover.length / 500, `${differing} pixels differ`);
  }
});

test("the money adds up to the pot, pays each stake, and splits any way", () => {
  const money = notes(standard);
  assert.ok(pays(money, [25, 25, 25, 25, 25]));
  for (const split of [[29, 24, 24, 24, 24], [9, 9, 9, 9, 89], [125, 0, 0, 0, 0]]) assert.ok(pays(money, split), `${split}`);

  const uneven = notes(kit("--players", 3, "--option", "stakes=[0,7,123456789]", "--option", "bank=876543204"));
  assert.equal(sum(uneven), 1e9);
  assert.ok(pays(uneven, [7, 123456789, 876543204]) && pays(uneven, [499999999, 499999999, 2]));
  assert.deepEqual(notes(kit("--players", 2, "--option", "stakes=[1,0]")), [1]);
});

test("the rules sheet follows the options, and gives the credit", () => {
  assert.match(pdfText(standard, 1), /preset "standard".*A knife reaches.*keeps that share.*Northeastern University.*unofficial/);
  const peaceful = pdfText(kit("--option", "preset=peaceful", "--option", "clock=90", "--option", "ties=nobody"), 1);
  assert.match(peaceful, /preset "peaceful".*1:30 minutes.*wins, but all the money goes back.*none of them wins/);
  assert.doesNotMatch(peaceful, /knife/);
});

test("the last page has the teacher's questions, and all fonts are embedded", () => {
  assert.match(pdfText(standard, pdfInfo(standard).pages), /^For the teacher.*10\. Where else/);
  assert.deepEqual(new Set(pdfFonts(standard).map((font) => font.embedded)), new Set([true]));
});

test("the gentle kit names no weapon", () => {
  const file = kit("--players", 3, "--gentle");
  assert.deepEqual(slips(file), { Success: 2, Failure: 1, Water: 1, Custard: 1, Nothing: 1 });
  assert.doesNotMatch(pdfText(file), /gun|knife|weapon|shoot|stab|attack|eliminat|violen/i);
});

test("a table that can't be played is refused with the reason", () => {
  const refusal = (...flags) => divvy(["kit", ...flags, "-o", join(scratch(), "kit.pdf")]);
  assert.equal(refusal("--players", 13).status, 1);
  assert.equal(refusal("--option", "preset=peacful").status, 1);
  assert.match(refusal("--option", "preset=peacful").stderr, /peaceful/);
  assert.match(refusal("--option", "guns=9").stderr, /guns/);
});
