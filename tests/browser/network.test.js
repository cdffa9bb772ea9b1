// Requests that hang, fail or lose their answer: each is given up in time and made again, and nothing happens twice.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { eventually, startServer } from "../support/server.js";
import { button, device, PHONE, player, sees } from "./harness.js";
import { openLine } from "./line.js";
import { annHosts, cardsOf } from "./moves.js";
import { replayOf } from "./tables.js";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const refusal = (status, code) => (route) => route.fulfill({ status, json: { error: { code, message: code } } });

test("a phone is back within ten seconds of a minute in which no connection was ever answered", async (t) => {
  const line = await openLine(t, server);
  const { page } = await annHosts(t, server, { via: line });
  await page.clock.install();
  await page.reload();
  const hand = await cardsOf(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);

  line.swallow();
  for (let second = 0; second < 60; second++) await page.clock.runFor(1000);
  await sees(page, "Reconnecting…");

  line.mend();
  const tunnels = line.tunnelsOpened;
  for (let waited = 0; line.tunnelsOpened === tunnels; waited += 200) {
    assert.ok(waited < 10_000, "no new connection in ten seconds of the page's time");
    await page.clock.runFor(200);
    await sleep(50);
  }
  await page.getByText("Reconnecting…").waitFor({ state: "hidden" });
  assert.deepEqual(await cardsOf(page), hand);
});

test("a request whose answer is lost is done once, and one that was lost itself is made again", async (t) => {
  const line = await openLine(t, server);
  const code = await server.openRoom();
  const page = await player(t, line, code, "Ann");
  const bo = await server.join(code, "Bo");

  await button(page, "Add a bot").click();
  line.deafen();
  await button(page, /^Easy/).click();
  await bo.until(({ room }) => room.people.length === 3);
  await wake(page);
  await page.getByRole("dialog").waitFor({ state: "detached" });

  line.swallow();
  await button(page, "Start the game").click();
  line.mend();
  await wake(page);
  const { room } = await bo.until(({ view }) => view);
  assert.deepEqual([room.people.length, room.round], [3, 1]);
});

for (const [way, comeBack] of [
  ["reconnects", wake],
  ["is reloaded", (page) => page.reload()],
])
  test(`a phone that never heard the answer to its join has the seat when it ${way}`, async (t) => {
    const line = await openLine(t, server);
    const code = await server.openRoom();
    const bo = await server.join(code, "Bo");
    const page = await device(t, `${line.url}/r/${code}`);
    await page.getByLabel("Your name").fill("Ann");
    line.deafen();
    await button(page, "Take a seat").click();
    await bo.until(({ room }) => room.people.length === 2);
    await comeBack(page);
    await sees(page, "Waiting for Bo to start.");
    await bo.must({ type: "chat", text: "Hello" });
    assert.deepEqual(
      bo.state.room.people.map(({ name }) => name),
      ["Bo", "Ann"],
    );
  });

test("a QR code that fails, hangs or meets a busy server is fetched again", async (t) => {
  const page = await player(t, server, await server.openRoom(), "Ann");
  const mishaps = [(route) => route.abort(), refusal(429, "too_fast"), () => {}];
  await page.route(/api\/qr/, (route) => (mishaps.shift() ?? (() => route.continue()))(route));
  await button(page, "Invite").click();
  await page.locator('.qr path[d^="M"]').waitFor();
  assert.equal(mishaps.length, 0);
});

test("a language and a screen that could not be loaded come without a reload", async (t) => {
  const page = await device(t, "about:blank", { ...PHONE, locale: "de" });
  let failing = true;
  let imports = 0;
  await page.route(/assets\/(de|later)-/, (route) => {
    const isImport = route.request().resourceType() === "script";
    // The browser remembers an import that failed.
    return failing || (isImport && imports++ === 0) ? route.abort() : route.continue();
  });
  await page.goto(server.url);
  await page.getByRole("link", { name: /Make a deck/ }).click();
  await sees(page, "The server can't be reached just now.");
  failing = false;
  await page.locator(".editor").waitFor();
  assert.equal(await page.evaluate(() => document.styleSheets.length), 2);
  await button(page, "Einstellungen").waitFor();
});

test("a replay shows nothing in place of a seat that can't be fetched, and fetches it again", async (t) => {
  const record = {
    game: "robbery",
    players: 2,
    moves: ["* jobs success failure", "* weapons gun knife", "2 stab 1", "2 offer 0 50"],
  };
  const page = await replayOf(t, server, record, { step: 2, seat: 1 });
  let refused = 0;
  await page.route(/steps/, (route) => (refused++ % 2 ? refusal(429, "too_fast")(route) : route.abort()));
  await page.locator(".replay-controls select").selectOption("2");
  await eventually(() => refused > 1);
  assert.equal(await page.locator(".replay-view").innerText(), "");
  await sees(page, "Trying again…");
  await page.unroute(/steps/);
  await page.locator('.replay-view[data-seat="2"]').waitFor();
});
