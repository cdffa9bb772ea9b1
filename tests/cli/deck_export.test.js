// A designer's own cards on paper, and the files for a print shop or a virtual tabletop.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { divvy, scratch } from "../support/divvy.js";
import { pdfBoxes, pdfInfo, pdfPicture, pdfText } from "../support/pdf.js";

/** A folder with deck.csv, whose first cards have these cells under "name,text,flavour,art". */
function studio(cells = [], count = 6) {
  const folder = scratch();
  const rows = Array.from({ length: count }, (_, i) => `${i + 1},odd,${cells[i] ?? ""}`);
  writeFileSync(join(folder, "deck.csv"), ["number,rule,name,text,flavour,art", ...rows].join("\n"));
  const at = (name) => join(folder, name);
  const print = (flags, status = 0) => {
    const run = divvy(["deck", "print", "deck.csv", ...flags.split(" ")], { cwd: folder });
    assert.equal(run.status, status, run.stderr);
    return run.stderr;
  };
  return { folder, at, print };
}

const BLACK_SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="2" height="1"><rect width="2" height="1"/></svg>';

test("a print shop gets one PDF, with a card on each page and boxes that say where to cut", () => {
  const { at, print } = studio(["Cup"]);
  print("--card all --bleed 3 -o all.pdf");
  assert.deepEqual(pdfBoxes(at("all.pdf"), "TrimBox"), Array(11).fill([3, 3, 66, 91]));
  assert.deepEqual(pdfBoxes(at("all.pdf"), "BleedBox"), Array(11).fill([0, 0, 69, 94]));
  assert.match(pdfText(at("all.pdf"), 1), /^1 Cup odd can't win *$/i);
  print("--card all --no-backs -o fronts.pdf");
  assert.equal(pdfInfo(at("fronts.pdf")).pages, 10);
  print("--card gun --bleed 2 -o gun.pdf");
  assert.deepEqual(pdfBoxes(at("gun.pdf"), "TrimBox"), [[2, 2, 65, 90]]);
  assert.match(print("--card all -o all.png", 2), /a \.pdf file or a folder/);
});

test("a card shows its own text, flavour and picture, and no picture of something else", () => {
  const { folder, at, print } = studio([
    "Rusty Cutlass,Numbers that rhyme with fine,It has seen things.",
    ",,,pictures/black.svg",
    ",,,black.png",
    ",,,black.jpg",
    `,,${"Many words. ".repeat(20)},missing.png`,
    ",,,../outside.svg",
  ]);
  mkdirSync(at("pictures"));
  writeFileSync(at("pictures/black.svg"), BLACK_SVG);
  for (const name of ["black.png", "black.jpg"]) copyFileSync(join("tests/sheets", name), at(name));
  assert.match(print("--card all --low-ink -o all.pdf"), /card 5 is printed without its art.*missing\.png.*\n.*card 6 /);
  assert.match(pdfText(at("all.pdf"), 1), /^1 It has seen things\. Rusty Cutlass Numbers that rhyme with fine *$/);
  assert.equal(Math.min(...pdfPicture(at("all.pdf"), 1).crop(15, 20, 33, 10)), 255);
  for (const page of [2, 3, 4]) {
    const picture = pdfPicture(at("all.pdf"), page);
    assert.deepEqual([picture.at(7, 37), picture.at(56, 37), picture.at(31, 21)], [0, 0, 255], `page ${page}`);
  }
  assert.match(print("--card 1 -o black.png", 1), /would replace the picture/);

  writeFileSync(at("pictures/deck.csv"), readFileSync(at("deck.csv"), "utf8").replace("outside.svg", "black.png"));
  assert.match(divvy(["deck", "print", "pictures/deck.csv", "--card", 6, "-o", "6.svg"], { cwd: folder }).stderr, /card 6 is printed without/);
  writeFileSync(at("black.png"), "no picture");
  assert.match(print("--card 3 -o 3.svg", 1), /card 3: its art, black\.png, can't be drawn/);
});

test("a sheet states its resolution, and has its object for Tabletop Simulator beside it", () => {
  const { at, print } = studio(["Cup"]);
  print("--dpi 127 -o sheet.png");
  const png = readFileSync(at("sheet.png"));
  const chunk = png.indexOf("pHYs");
  assert.deepEqual([png.readUInt32BE(chunk + 4), png.readUInt32BE(chunk + 8), png[chunk + 12]], [5000, 5000, 1]);
  const [deck] = JSON.parse(readFileSync(at("sheet.json"), "utf8")).ObjectStates;
  const { FaceURL, BackURL, NumWidth, NumHeight } = deck.CustomDeck[1];
  assert.deepEqual([FaceURL, BackURL], ["sheet.png", "sheet-back.png"].map((name) => `file://${realpathSync(at(name))}`));
  assert.deepEqual([NumWidth, NumHeight, deck.DeckIDs], [5, 2, [100, 101, 102, 103, 104, 105, 106, 107]]);
  assert.deepEqual(deck.ContainedObjects.map((card) => card.CardID), deck.DeckIDs);
  assert.equal(deck.ContainedObjects[0].Nickname, "1 (Cup)");

  writeFileSync(at("game.json"), "{}");
  assert.match(print("--dpi 30 -o game.png"), /game\.json holds something else/);
  assert.equal(readFileSync(at("game.json"), "utf8"), "{}");
});

test("a second export names the cards that the first one left", () => {
  const { at, print } = studio([], 8);
  assert.equal(print("--card all --dpi 30 -o cards"), "");
  copyFileSync(studio().at("deck.csv"), at("deck.csv"));
  assert.match(print("--card all --dpi 30 -o cards"), /earlier export.*: 07\.png 08\.png\n$/);
  assert.equal(readdirSync(at("cards")).length, 12);
});

for (const [language, rules, kit] of [
  ["es", /Pistola.*tamaño real.*Preparación.*dos cartas enfrentadas.*no es oficial/, /Esta mesa.*1 dice «tarta».*Éxito.*BROMA.*DINERO DE JUEGO.*Para el docente/],
  ["de", /Pistole.*Originalgröße.*Vorbereitung.*nur Schmuck.*inoffiziell/, /Dieser Tisch.*zeigt 1 „Torte“.*Erfolg.*STREICH.*SPIELGELD.*Für die Lehrkraft/],
]) {
  test(`the rules sheet and the kit come in ${language}`, () => {
    const { at, print } = studio();
    print(`--language ${language} --paper letter --no-backs -o deck.pdf`);
    assert.match(pdfText(at("deck.pdf")), rules);
    const run = divvy(["kit", "--language", language, "--gentle", "--option", "clock=90", "--paper", "letter", "-o", at("kit.pdf")]);
    assert.equal(run.status, 0, run.stderr);
    assert.match(pdfText(at("kit.pdf")), kit);
    assert.doesNotMatch(pdfText(at("kit.pdf")), / (the|and|slips?|arma|cuchillo|Waffe|Messer)\b|[{}]/);
  });
}
