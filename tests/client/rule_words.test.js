import assert from "node:assert/strict";
import { test } from "node:test";

import { divvyJson } from "../support/divvy.js";
import { load } from "./load.js";

const { ruleParts, shownLanguage } = load("games/cantwin/cards/rule", "i18n/format");

const rows = ["15 or higher,", "Only odd numbers can win,", "9,Numbers that rhyme with fine", ",", "within 1 of this,", "all but 1,"];
const input = `number,rule,text\n${rows.map((row, index) => `${index + 1},${row}\n`).join("")}`;
const { cards } = divvyJson(["deck", "check", "-", "--json"], { input });

test("an English screen shows the words of the printed card", () => {
  shownLanguage.set("en");
  assert.deepEqual(cards.slice(0, 4).map(ruleParts), [
    ["15 or higher", "can't win"],
    ["Only odd numbers can win"],
    ["Numbers that rhyme with fine"],
    ["No rule"],
  ]);
});

test("another language keeps the designer's text, and words the rest from the parsed form", () => {
  shownLanguage.set("es");
  const subjects = [2, 4, 5].map((index) => ruleParts(cards[index])[0]);
  assert.deepEqual(subjects, ["Numbers that rhyme with fine", "4 y 6", "Todos los números, salvo 1,"]);
});
