// Finished games: their links, their records, and stepping through them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { startServer } from "../support/server.js";
import { button, checkScreen, DESKTOP, device, sees } from "./harness.js";
import { cardsOf, handOf } from "./moves.js";
import { goTo, headline, lookFrom, replayOf, seatOf, upload } from "./tables.js";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

test("a finished game has a link that shows each seat's view, and a record that opens again", async (t) => {
  const { code, players } = await server.table();
  const dealt = players[1].state.view.legal;
  await Promise.all(players.map((player) => player.playOut()));
  const room = await seatOf(t, server, code, players[0]);
  const verdict = await headline(room).textContent();

  const page = await device(t, await room.getByRole("link", { name: "Step through it" }).getAttribute("href"), DESKTOP);
  await sees(page, "The cards are about to be dealt.");
  await page.keyboard.press("ArrowRight");
  await sees(page, /^Move 1 of/);
  assert.equal(await handOf(page).count(), 0, "a spectator has no hand");
  await lookFrom(page, 2);
  assert.deepEqual((await cardsOf(page)).sort(), dealt.sort());
  await checkScreen(page, "replay-desktop");

  const downloading = room.waitForEvent("download");
  await button(room, "Download the record").tap();
  const record = readFileSync(await (await downloading).path(), "utf8");
  await page.goto(`${server.url}/replay`);
  await upload(page, record);
  await goTo(page, JSON.parse(record).moves.length);
  assert.equal(await headline(page).textContent(), verdict);
});

test("a review is in the debrief, and follows a replay from step to step", async (t) => {
  const record = JSON.parse(readFileSync(new URL("../fixtures/cant-win-format-1.json", import.meta.url), "utf8"));
  const page = await replayOf(t, server, { ...record, gentle: true }, { step: record.moves.length, seat: 1 });
  let fetches = 0;
  page.on("request", (request) => (fetches += request.url().includes("/review?")));
  await button(page, "Review the moves").tap();
  const headings = page.locator(".review h4");
  await page.locator(".review-worst").waitFor({ timeout: 60_000 });
  assert.deepEqual(await headings.allTextContents(), [
    "The discard",
    "Turn 1",
    "Turn 1, the water pistol",
    "Turn 2",
    "Turn 3",
  ]);
  await sees(page, /^Most was lost here/);
  await checkScreen(page, "review-phone");
  await goTo(page, record.moves.indexOf("1 hold"));
  await page.locator(".review-played").getByText("Soak none").waitFor();
  assert.deepEqual([await headings.count(), fetches], [1, 1]);
});

test("a long game is fetched page by page, in the viewer and in the debrief, also from a busy server", async (t) => {
  const claims = Array.from({ length: 230 }, (_, index) => `1 claim ${index % 2 ? "failure" : "success"}`);
  const moves = ["* jobs success failure", "* weapons gun knife", ...claims, "2 stab 1", "2 offer 0 50"];
  const page = await replayOf(t, server, { game: "robbery", players: 2, moves }, { step: 233, seat: 1 });
  await sees(page, /Seat 2 stabs Seat 1/);
  await checkScreen(page, "replay-phone");
  const busy = { status: 503, json: { error: { code: "busy", message: "" } } };
  await page.route(/steps/, (route) => route.fulfill(busy), { times: 1 });
  await button(page, "Next move").tap();
  await button(page, "Show more").tap();
  await page.locator(".moment-attack").waitFor();
  assert.equal(await page.getByText("A lie!").count(), claims.length / 2);
});

test("a broken record and a wrong link say what is wrong", async (t) => {
  const page = await device(t, `${server.url}/replay`);
  await upload(page, { game: "robbery", players: 2, moves: ["* jobs success failure", "1 shoot 2"] });
  await page
    .getByRole("alert")
    .getByText(/move 2/)
    .waitFor();
  await checkScreen(page, "replay-upload");
  await upload(page, "<b>no</b>");
  await page
    .getByRole("alert")
    .getByText(/line 1/)
    .waitFor();
  await page.goto(`${server.url}/g/KQTXnothing`);
  await sees(page, "No such game");
});

test("a broken record is refused in the player's language", async (t) => {
  const page = await device(t, `${server.url}/replay`, { ...DESKTOP, locale: "de" });
  await upload(page, { game: "robbery", players: 2, moves: ["* jobs success failure", "1 shoot 2"] });
  await sees(page, "Zug 2 ist nicht erlaubt.");
  await upload(page, "<b>no</b>");
  await sees(page, "Die Datei ist kein gültiges JSON.");
});
