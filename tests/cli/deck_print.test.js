import assert from "node:assert/strict";
import {  readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { divvy, divvyJson, DIVVY, scratch } from "../support/divvy.js";
import { pdfFonts, pdfInfo, pdfPicture, pdfText, pdfWords } from "../support/pdf.js";

const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] };

function print(flags, name = "out.pdf", options = {}) {
  const file = join(scratch(), name);
  const run = divvy(["deck", "print", ...flags, "-o", file], options);
  assert.equal(run.status, 0, run.stderr);
  return file;
}

/** A deck of `count` cards that starts with `cards`, each [number, name, rule]. */
function deckFile(cards = [], count = 6) {
  const rows = Array.from({ length: count }, (_, i) => cards[i] ?? [i + 1, `Loot${i + 1}`, "even"]);
  const file = join(scratch(), "deck.csv");
  writeFileSync(file, ["number,name,rule", ...rows.map((row) => `"${row.join('","')}"`)].join("\n"));
  return file;
}

function assertNear(actual, expected, tolerance = 0.4) {
  assert.ok(expected.every((value, i) => Math.abs(actual[i] - value) <= tolerance), `${actual} should be ${expected}`);
}

const pngSize = (file) => [16, 20].map((at) => readFileSync(file).readUInt32BE(at));
const occurrences = (text, part) => text.split(part).length - 1;

const shipped = print([]);

test("the PDF holds every card, two guns, two facing cards and one page of rules with the credit", () => {
  const cards = [1, 3, 5].map((page) => pdfText(shipped, page)).join(" ");
  for (const { number, name, rule } of divvyJson(["deck", "check", "--json"]).cards) {
    assert.ok(cards.includes(`${number} ${name} ${rule}`), `${name} is missing`);
  }
  assert.equal(occurrences(cards, "Gun Shoot one card, or hold fire"), 2);
  assert.match(cards, /You can't win\. Neither can you\./);
  assert.equal(pdfInfo(shipped).pages, 7);
  assert.match(pdfText(shipped, 7), /^You Can't Win.*Set-up.*The end.*Talen Lee.*unofficial.*our own design/);
});

for (const [paper, [width, height]] of Object.entries(PAPERS)) {
  test(`on ${paper} the cards are 63 by 88 mm, between crop marks`, () => {
    const file = print(["--paper", paper]);
    assertNear(pdfInfo(file).size, [width, height], 0.01);
    const [left, top] = [(width - 3 * 63) / 2, (height - 3 * 88) / 2];
    assertNear(pdfPicture(file, 2).solidBounds(), [left, top, width - left, height - top]);
    const front = pdfPicture(file, 1, 10);
    const isMarked = (x, y) => Math.min(...front.crop(x - 0.5, y - 0.5, 1, 1)) < 180;
    for (let cut = 0; cut <= 3; cut++) {
      assert.ok(isMarked(left + 63 * cut, top - 2) && isMarked(width - left + 2, top + 88 * cut), `cut ${cut}`);
    }
    assert.ok(!isMarked(left + 30, top - 2));
    assert.match(pdfText(file, 1), /ruler is 100 mm/);
  });

  test(`on ${paper} a bleed changes the grid and leaves the cards their size`, () => {
    const file = print(["--paper", paper, "--bleed", 3]);
    const [left, top, right, bottom] = pdfPicture(file, 2).solidBounds();
    assertNear([right - left, bottom - top], [2 * 94, (paper === "a4" ? 4 : 3) * 69]);
    assert.ok(left > 7 && top > 7);
  });
}

test("the ruler is 100 mm long", () => {
  const line = [...pdfPicture(shipped, 1, 10).crop(0, 284.2, 118, 1).subarray(3 * 1180, 4 * 1180)];
  const inked = line.flatMap((grey, x) => (grey < 200 ? [x / 10] : []));
  assertNear([inked.length / 10, inked[0]], [99, 19], 0.3);
});

test("the backs of a part-filled sheet are mirrored for either flip edge, and moved by the offset", () => {
  // Ten cards leave one on the second sheet, at the top left.
  const backOfLast = (flags) => pdfPicture(print([deckFile(), ...flags]), 4).solidBounds();
  assertNear(backOfLast([]), [136.5, 16.5, 199.5, 104.5]);
  assertNear(backOfLast(["--flip", "short"]), [10.5, 192.5, 73.5, 280.5]);
  assertNear(backOfLast(["--offset", "-2,1.5"]), [134.5, 18, 197.5, 106]);
  assertNear(backOfLast(["--bleed", "3"]), [11, 10.5, 199, 79.5]);
  assertNear(backOfLast(["--bleed", "3", "--flip", "short"]), [11, 217.5, 199, 286.5]);
});

test("all backs are alike", () => {
  const back = (page, column, row) => pdfPicture(shipped, page).crop(11.5 + 63 * column, 17.5 + 88 * row, 61, 86);
  const first = back(2, 0, 0);
  for (const other of [back(2, 2, 2), back(6, 0, 1)]) {
    const differing = first.filter((grey, i) => Math.abs(grey - other[i]) > 100).length;
    assert.ok(differing < first.length / 500, `${differing} pixels differ`);
  }
});

test("no backs leaves out their pages, and low ink takes under a third of the ink", () => {
  const file = print(["--no-backs", "--low-ink"]);
  assert.equal(pdfInfo(file).pages, 4);
  assert.ok(pdfPicture(file, 1).ink() < pdfPicture(shipped, 1).ink() / 3);
});

test("text of any length or script stays inside its part of the card, as typed, in embedded fonts", () => {
  const twelve = "101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111 and 112";
  const cards = [[9999, "W".repeat(80), twelve], [2, "Łódź <b>%s</b>", ""], [3, "金庫", "odd."]];
  // cairo 1.16 itself loses a small block whenever it embeds part of a Noto CJK font, as it finishes the file.
  const known = join(scratch(), "leaks");
  writeFileSync(known, "leak:cairo_surface_finish\n");
  const env = { ...process.env, LSAN_OPTIONS: `suppressions=${known}:fast_unwind_on_malloc=0` };
  const file = print([deckFile(cards), "--no-backs"], "out.pdf", { env });
  assert.ok(pdfText(file, 1).includes(`${twelve} can't win 2 Łódź <b>%s</b> No rule 3 金庫 odd can't win`));
  assert.equal(occurrences(pdfText(file, 1), "W"), 80);
  assert.ok(pdfFonts(file).every((font) => font.embedded));
  assert.ok(pdfFonts(file).some((font) => /CJK/.test(font.name)));

  // The next card of a stack covers all but the lowest 22 mm.
  const band = 16.5 + 88 - 22;
  for (const word of pdfWords(file, 1).filter(({ left, top }) => left < 73.5 && top < 104.5)) {
    const inRule = !/^(9999|W+.?)$/.test(word.text);
    assert.ok(word.left > 13.5 && word.right < 70.5, `${word.text} is too near the cut`);
    assert.ok(inRule ? word.top > band && word.bottom < band + 20 : word.bottom < band, `${word.text} is misplaced`);
  }
});

test("6 and 9 are underlined, and 8 is not", () => {
  const front = pdfPicture(shipped, 1);
  const isUnderlined = (column, row) => front.at(10.5 + 63 * column + 9.5, 16.5 + 88 * row + 17.3) < 100;
  assert.deepEqual([isUnderlined(2, 1), isUnderlined(2, 2), isUnderlined(1, 2)], [true, true, false]);
});

test("a card that can't be printed is named, and the old output stays", () => {
  const output = join(scratch(), "out.pdf");
  writeFileSync(output, "old");
  const endless = Array.from({ length: 66 }, (_, i) => 8000 + i).join(", ");
  for (const [card, cause] of [
    [[7, "Tome", endless], /card 7 \(Tome\): the rule does not fit/],
    [[8, "Rune \u{10FFFD}", "odd"], /card 8 \(Rune .+\): the name has a character that no installed font/],
  ]) {
    const run = divvy(["deck", "print", deckFile([card]), "-o", output]);
    assert.equal(run.status, 1);
    assert.match(run.stderr, cause);
    assert.equal(readFileSync(output, "utf8"), "old");
    assert.equal(divvy(["deck", "print", deckFile([card]), "--card", "all", "-o", `${output}s`]).status, 1);
  }
  assert.deepEqual(readdirSync(join(output, "..")), ["out.pdf"]);
});

test("a machine with no fonts is told which to install", () => {
  const config = join(scratch(), "fonts.conf");
  writeFileSync(config, `<fontconfig><cachedir>${scratch()}</cachedir></fontconfig>`);
  const run = divvy(["deck", "print", "-o", join(scratch(), "out.pdf")], { env: { ...process.env, FONTCONFIG_FILE: config } });
  assert.equal(run.status, 1, run.stderr);
  assert.match(run.stderr, /fonts-dejavu-core/);
});

test("the output never replaces the deck, by whatever name", () => {
  const deck = deckFile();
  const before = readFileSync(deck, "utf8");
  symlinkSync(deck, `${deck}.pdf`);
  for (const output of [deck, `${deck}.pdf`]) {
    const run = divvy(["deck", "print", deck, "-o", output]);
    assert.equal(run.status, 1);
    assert.match(run.stderr, /would replace the input/);
  }
  assert.equal(readFileSync(deck, "utf8"), before);
});

test("a single card is a PNG or an SVG of the card's size", () => {
  assert.deepEqual(pngSize(print(["--card", 7], "7.png")), [744, 1039]);
  assert.deepEqual(pngSize(print(["--card", "back", "--bleed", 3, "--dpi", 254], "back.PNG")), [690, 940]);
  const svg = readFileSync(print(["--card", "gun"], "gun.svg"), "utf8");
  assertNear(/width="([\d.]+)pt" height="([\d.]+)pt"/.exec(svg).slice(1).map((points) => (points * 25.4) / 72), [63, 88], 0.01);
  assert.doesNotMatch(svg, /<text/, "letters are outlines, which need no font");
});

test("--card all fills a folder", () => {
  const folder = print([deckFile(), "--card", "all", "--format", "svg"], "cards");
  const names = ["01", "02", "03", "04", "05", "06", "back", "facing-left", "facing-right", "gun"];
  assert.deepEqual(readdirSync(folder), names.map((name) => `${name}.svg`));
  assert.equal(new Set(names.map((name) => readFileSync(join(folder, `${name}.svg`), "utf8"))).size, names.length);
});

test("a tabletop sheet has whole cells, at most 10 by 7, with one to spare for the back", () => {
  for (const [count, columns, rows] of [[6, 5, 2], [28, 8, 4], [60, 9, 7]]) {
    const file = join(scratch(), "sheet.png");
    const run = divvy(["deck", "print", deckFile([], count), "--dpi", 40, "-o", file]);
    assert.match(run.stderr, new RegExp(`^${columns} columns, ${rows} rows, ${count + 2} cards`));
    assert.deepEqual(pngSize(file), [columns * 99, rows * 139]);
  }
});

test("a flag that is wrong, or would do nothing, is bad usage", () => {
  const folder = scratch();
  for (const flags of [
    "", "-o a.jpg", "-o a.pdf --paper a5", "-o a.pdf --bleed 7", "-o a.pdf --bleed nan", "-o a.pdf --offset 1,2,3",
    "-o a.pdf --offset 9", "-o a.pdf --dpi 100", "-o a.png --no-backs", "-o a.png --bleed 3", "-o a.png --card 21",
    "-o a.png --card 0", "-o - --card all",
  ]) {
    assert.equal(divvy(["deck", "print", ...flags.split(" ").filter(Boolean)], { cwd: folder }).status, 2, flags);
  }
  assert.deepEqual(readdirSync(folder), []);
});

test("a deck goes from standard input to standard output", () => {
  const run = divvy(["deck", "print", "-", "-o", "-"], { input: readFileSync(deckFile()), encoding: "latin1" });
  assert.match(run.stdout, /^%PDF-[^]*%%EOF\n$/);
  assert.equal(run.status, 0);
});

test("commands that print nothing do not load cairo or pango", () => {
  const libraries = divvy([DIVVY], { program: "ldd" }).stdout;
  assert.match(libraries, /libjansson/);
  assert.doesNotMatch(libraries, /cairo|pango|glib/);
});
