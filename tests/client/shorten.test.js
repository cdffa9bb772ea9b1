import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "./load.js";

const { shorten } = load("games/common/shorten");
const labels = (names, room) => names.map((name) => shorten(name, names, (label) => [...label].length <= room));

test("a name is cut at its end, unless that is where it differs", () => {
  assert.deepEqual(labels(["Alexander", "Bartholomew"], 6), ["Alexa…", "Barth…"]);
  assert.deepEqual(labels(["Alexander", "Alexandra"], 6), ["Ale…er", "Ale…ra"]);
  assert.deepEqual(labels(["Mary Anna Smith", "Mary Bess Smith"], 8), ["Mary An…", "Mary Be…"]);
});

test("an accent or a joined emoji is never cut in two", () => {
  assert.deepEqual(labels(["Zoe\u0308 Smith", "👩‍🚀👩‍🚀👩‍🚀"], 5), ["Zoe\u0308…", "👩‍🚀…"]);
});

test("however little room there is, no two names read the same", () => {
  const names = ["aaaaaaaa", "aaaaaaab", "aaabaaaa", "aaabaaab", "baaaaaaa", "aaaaaaa", "aaaaaaaaa", "aabaaaaa"];
  for (let room = 1; room < 9; room++) assert.equal(new Set(labels(names, room)).size, names.length, `in ${room}`);
});
