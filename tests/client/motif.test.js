// The same cases as in tests/unit/art_test.c, so that screen and paper agree.
import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "./load.js";

const { motifOf } = load("games/cantwin/cards/motif");

test("the thing that a card is called chooses the motif, unless its art does", () => {
  assert.equal(motifOf({ name: "Grandma's CAT!" }), "cat");
  assert.equal(motifOf({ name: "Gold Watch" }), "watch");
  assert.equal(motifOf({ name: "Diamond in a Hat", art: "ask Kim" }), "diamond");
  assert.equal(motifOf({ name: "Gold Watch", art: "Crown" }), "crown");
});

test("no card gets an unrelated picture", () => {
  for (const name of ["Rusty Cutlass", "Silver Spoons", "Watch Dog", "Bobcat", "Chocolate Bars", "金庫", ""]) {
    assert.equal(motifOf({ name }), undefined, name);
  }
  assert.equal(motifOf({ name: "Gold Watch", art: "none" }), undefined);
});
