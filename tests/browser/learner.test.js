// The guided first games, and hints.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { eventually, startServer } from "../support/server.js";
import { button, checkScreen, device, PHONE, sees } from "./harness.js";
import { seatOf } from "./tables.js";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

/** A guided game in a browser, and a spectator of it. */
async function guided(t, game) {
  const page = await device(t, `${server.url}/learn/${game}`);
  await page.locator(".tip").waitFor();
  const watcher = await server.connect(/\/r\/(\w+)/.exec(page.url())[1]);
  watcher.send({ type: "watch" });
  await watcher.until(({ view }) => view);
  return { page, watcher };
}

/** Presses a button at every lesson until `last` is in sight, and gives their words. */
async function readUntil(page, last, press = "Next") {
  const read = [];
  for (;;) {
    await button(page, "Next").or(last).first().waitFor();
    if (!(await button(page, "Next").count())) return read;
    const words = await page.locator(".tip p").innerText();
    read.push(words);
    await button(page, press).click();
    await page.locator(".tip").getByText(words).waitFor({ state: "detached" });
  }
}

function assertTaught(read, rules) {
  for (const rule of rules) assert.equal(read.filter((words) => rule.test(words)).length, 1, `${rule}: ${read}`);
}

test("the guide explains each rule of You Can't Win, even to a learner who skips and reloads", async (t) => {
  const { page, watcher } = await guided(t, "cant-win");
  await checkScreen(page, "guide-cant-win");
  const done = page.locator(".tip").getByText(/That is the whole game/);
  const read = [];
  for (let moves = 0; ; moves++) {
    read.push(...(await readUntil(page, button(page, "Choose a card").or(done), "Skip")));
    if (await done.count()) break;
    if (moves === 1) await sees(page, /End with the highest number/);
    await button(page, "Hint").tap();
    await button(page, "Close the hint").waitFor();
    const play = page.locator(".hand-form button.primary");
    assert.ok((await page.locator(".tip p").innerText()).startsWith(`${await play.innerText()}: `));
    await play.tap();
    if (moves !== 1) continue;
    await button(page, "Next").waitFor();
    await page.reload();
    await button(page, "Next").waitFor();
    await checkScreen(page, "lesson-cant-win");
  }
  assertTaught(read, [/is out if/, /still knocks others out/, /goes on its/, /covers the number/, /earlier turns/]);
  assertTaught(read, [/A gun removes/, /top of your stack/, /covered card/, /own stack/, /last card loses/]);
  await watcher.until(({ room }) => !room.locked);
});

test("the guide explains each rule of The Robbery, however fast the bots are", async (t) => {
  const { page, watcher } = await guided(t, "robbery");
  // Or a lesson might give way to the next while the test reads it.
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await sees(page, /press your job slip/);
  await button(page, /Job slip/).tap();
  await sees(page, /Press Claim/);
  await button(page, "Claim").tap();
  await button(page.getByRole("dialog"), "Success").tap();
  await sees(page, /say that you are ready/);
  await button(page, "I'm ready").tap();
  await button(page, "Back it").first().waitFor();
  await watcher.until(({ view }) => view.offers[0]?.id > 1);
  await checkScreen(page, "guide-robbery");
  const read = await readUntil(page, page.locator(".tip").getByText(/all back the same offer/));
  assertTaught(read, [/stays secret until/, /knife reaches only/, /A right call/, /never misses/]);
  assertTaught(read, [/drops their weapon/, /first to grab/, /A wrong call/, /largest share wins/]);

  const backLeader = (buttons) => buttons.find((back) => back.closest("li").style.order === "0")?.click();
  await eventually(async () => {
    await button(page, "Back it").evaluateAll(backLeader);
    return watcher.state.view.over;
  });
  await sees(page, /That is the whole game/);
  assert.equal(watcher.state.room.locked, false);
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
