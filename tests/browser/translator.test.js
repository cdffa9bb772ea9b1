// A browser's translator changes the page behind the client's back.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { startServer } from "../support/server.js";
import { DESKTOP } from "./harness.js";
import { seatOf } from "./tables.js";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

/** Runs in the page: puts every text, now and later, in capitals inside a <font>, in one of three ways. */
function translate(way) {
  const pass = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((text) => text.data.trim() && !text.parentElement.closest("font, svg"))) {
      const font = document.createElement("font");
      if (way !== "wrapping") font.append(text.data.toUpperCase());
      if (way === "replacing") text.replaceWith(font);
      else text.before(font);
      if (way === "wrapping") font.append(text);
      else text.remove();
    }
  };
  pass();
  new MutationObserver(pass).observe(document.body, { childList: true, subtree: true });
}

const wordsOf = async (page) => (await page.locator(".offers").textContent()).toUpperCase();

for (const way of ["replacing", "inserting and removing", "wrapping"])
  test(`a page that is translated by ${way} text nodes shows the offers as they stand`, async (t) => {
    const { code, players } = await server.table({ game: "robbery" });
    await Promise.all(players.map((player) => player.must({ type: "ready" })));
    await players[1].must({ type: "move", move: "offer 41 20 14" });
    const [translated, plain] = await Promise.all([1, 2].map(() => seatOf(t, server, code, players[0], DESKTOP)));
    await translated.evaluate(translate, way);

    for (const [seat, move, newest] of [
      [2, "offer 1 72 2", 2],
      [3, "offer 25 25 25", 3],
      [2, "back 3", 3],
      [2, "offer 3 70 2", 4],
    ]) {
      await players[seat - 1].must({ type: "move", move });
      const backers = players[seat - 1].state.view.offers.flatMap((offer) => offer.backers).length;
      const isDrawn = ([newest, backers]) =>
        [...document.querySelectorAll(".offers h3")].some(({ textContent }) => parseInt(/\d+/.exec(textContent)) === newest) &&
        document.querySelectorAll(".share-backed").length === backers;
      for (const page of [plain, translated]) await page.waitForFunction(isDrawn, [newest, backers]);
      assert.equal(await wordsOf(translated), await wordsOf(plain));
    }
    assert.ok((await translated.locator(".offers font").count()) > 0, "the translation stays");
  });
