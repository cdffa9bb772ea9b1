import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "./load.js";

const { readAmount, readAmounts } = load("i18n/amounts");

const reads = (expected, ...typings) =>
  typings.forEach((typed) => assert.deepEqual(readAmounts(typed, false), expected, typed));

test("an amount may have any country's mark between its thousands", () => {
  for (const typed of ["1000", " 1,000 ", "1.000", "1 000", "1'000", "1\u2009000", "1\u202f000", "１０００"])
    assert.equal(readAmount(typed), 1000, typed);
  assert.equal(readAmount("1,000,000"), 1_000_000);
});

test("a fraction, a sign or a word is no amount", () => {
  for (const typed of ["", "12.5", "12,5", "0.500", "1,000.50", "1,000.500", "1,00", "-5", "1e3", "ten", "2 5"])
    assert.equal(readAmount(typed), undefined, typed);
});

test("a list keeps its thousands together", () => {
  reads([1000, 1000, 1000], "1,000 1,000 1,000", "1.000 1.000 1.000", "1,000, 1,000, 1,000", "1000,1000,1000");
  reads([1000, 1500], "1\u2009000 1\u2009500", "1\u00a0000 1\u00a0500", "1 000; 1 500", "1 000, 1 500");
  reads([1000], "1,000", "1.000");
});

test("a list may be divided by spaces, commas or semicolons", () => {
  reads([25, 25, 25], "25 25 25", "25,25,25", "25, 25, 25,", " 25;25 ; 25", "25, 25 25");
  reads([100, 100, 100], "100 100 100", "100, 100, 100");
  reads([0, 50], "0 50", "0,50");
  reads([], "", " ");
});

test("a list that can be read in two ways is not guessed at", () => {
  reads("ambiguous", "1 000 1 000", "1 500 2 500", "100,200,300", "1,500", "1,000,1,000", "5, 1 000 7");
  assert.equal(readAmounts("12,5", true), "ambiguous");
  reads("notWhole", "12.5", "12.5 12.5", "12,5 12,5", "-5 10", "25;;25", "all");
});
