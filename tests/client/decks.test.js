import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./load.js";

const editor = load("games/cantwin/decks", "games/cantwin/editor/draft", "games/cantwin/editor/balancing");
const { draft, newRow, step, typeCell } = editor;

const card = (number, rule, more) => ({ number: `${number}`, name: "", rule, ...more });
const rules = () => draft.value.rows.map((row) => row.rule);

test("the draft of release 1.0 opens as a deck, and a new deck leaves it alone", () => {
  editor.storage.set("divvy:/:deck-draft", JSON.stringify([card(1, "odd"), card(2, "prims")]));
  assert.ok(editor.openDeck());
  assert.deepEqual(rules(), ["odd", "prims"]);
  editor.startDeck("My deck", { rows: [newRow(card(1, "even"))] }, true);
  assert.deepEqual(editor.savedDecks().map((deck) => [editor.nameOf(deck), deck.rows.length]), [["My deck", 2], ["My deck 2", 1]]);
});

test("typing in one field is one edit, and a new edit ends the redo", () => {
  editor.startDeck("Typed", { rows: [card(1, ""), card(2, "")].map(newRow) });
  for (const [place, typed] of [[0, "o"], [0, "od"], [0, "odd"], [1, "7"]]) typeCell(draft.value.rows[place].key, "rule", typed);
  const after = (way) => (step(way), rules());
  assert.deepEqual([after("undo"), after("undo"), after("undo"), after("redo")], [["odd", ""], ["", ""], ["", ""], ["odd", ""]]);
  typeCell(draft.value.rows[1].key, "rule", "8");
  assert.deepEqual(after("redo"), ["odd", "8"]);
  assert.deepEqual(editor.savedDecks().at(-1).rows.map((row) => row.rule), ["odd", "8"]);
});

test("a change to one copy splits its row, and keeps all but the words that told of the old rule", () => {
  const notes = { flavour: "Shiny", other: { cost: "3" } };
  const rows = [card("", ""), card(1, "9", { copies: "3", text: "Rhymes with fine", ...notes }), card(2, "odd")].map(newRow);
  const changed = editor.withChanges(rows, [{ place: 0, rule: "even" }]).slice(1);
  assert.deepEqual(JSON.parse(JSON.stringify(changed.map(editor.cellsOf))), [
    card(1, "9", { copies: "2", text: "Rhymes with fine", ...notes }),
    card(1, "even", { copies: "1", ...notes }),
    card(2, "odd"),
  ]);
});
