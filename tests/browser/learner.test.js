// The guided first games, and hints.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { ROOT } from "../support/divvy.js";
import { eventually, startServer } from "../support/server.js";
import { button, checkScreen, device, PHONE, sees } from "./harness.js";
import { seatOf, skipToResult } from "./tables.js";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

/** A guided game in a browser, and a spectator of it. */
async function guided(t, game) {
  const page = await device(t, `${server.url}/learn/${game}`);
  await page.locator(".tip").waitFor();
  const watcher = await server.connect(/\/r\/(\w+)/.exec(page.url())[1]);
  watcher.send({ type: "watch" });
  const { room } = await watcher.until(({ view }) => view);
  return { page, watcher, seat: room.people.find(({ bot }) => !bot).seat };
}

test("the guide and its hints lead through You Can't Win", async (t) => {
  const { page, watcher, seat } = await guided(t, "cant-win");
  await checkScreen(page, "guide-cant-win");
  for (;;) {
    const { view } = await watcher.until(({ view }) => view.over || view.awaited.includes(seat));
    if (view.over) break;
    await sees(page, "Choose a card");
    if (view.turn === 1 && view.phase === "pick") await sees(page, /End with the highest number/);
    await button(page, "Hint").tap();
    const play = page.locator(".hand-form button.primary");
    await page
      .locator(".tip")
      .getByText(`${await play.innerText()}: `)
      .waitFor();
    await play.tap();
    await watcher.until((state) => state.view.decision > view.decision || !state.view.awaited.includes(seat));
  }
  await skipToResult(page);
  await sees(page, /That is the whole game/);
});

test("the guide leads through The Robbery", async (t) => {
  const { page, watcher } = await guided(t, "robbery");
  await sees(page, /press your job slip/);
  await button(page, /Job slip/).tap();
  await sees(page, /Press Claim/);
  await button(page, "Claim").tap();
  await button(page.getByRole("dialog"), "Success").tap();
  await sees(page, /say that you are ready/);
  await button(page, "I'm ready").tap();
  await sees(page, /Look at your weapon slip/);
  await button(page, /Weapon slip/).tap();
  await sees(page, /everybody must back the same offer/);
  await checkScreen(page, "guide-robbery");

  const backLeader = (buttons) => buttons.find((back) => back.closest("li").style.order === "0")?.click();
  await eventually(async () => {
    await button(page, "Back it").evaluateAll(backLeader);
    return watcher.state.view.over;
  });
  await sees(page, /That is the whole game/);
});

test("a hint in The Robbery gives a move and its reason in the player's language", async (t) => {
  const { code, players } = await server.table({
    game: "robbery",
    people: 1,
    bots: ["easy", "easy"],
    options: { guns: 0, knives: 0 },
  });
  const page = await seatOf(t, server, code, players[0], { ...PHONE, locale: "de" });
  await button(page, "Tipp").tap();
  await page
    .locator(".tip")
    .getByText(/^(Behaupte „\w+“|Jobzettel zeigen|Ich bin bereit): (Der Jobzettel|Du hast deinen Teil)/)
    .waitFor();
  await button(page, "Tipp schließen").tap();
  assert.equal(await page.locator(".tip").count(), 0);
});

test("every reason that a bot can give is in every translation", () => {
  const read = (path) => readFileSync(join(ROOT, path), "utf8");
  for (const [game, source] of [
    ["cantwin", "advice.c"],
    ["robbery", "talk.c"],
  ]) {
    const keys = [...read(`src/games/${game}/bots/${source}`).matchAll(/\] = \{"(\w+)",/g)].map(([, key]) => key);
    assert.ok(keys.length > 10);
    for (const language of ["es", "de"]) {
      const catalogue = read(`web/src/games/${game}/text/${language}.ts`);
      assert.deepEqual(
        keys.filter((key) => !catalogue.includes(`    ${key}: (`)),
        [],
        `${game}, ${language}`,
      );
    }
  }
});
