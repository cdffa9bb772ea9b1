// All that the static site offers, from a plain file host and then with no network.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { firefoxPage } from "../browser/firefox.js";
import { button, checkScreen, sees } from "../browser/harness.js";
import { handOf, openMenu } from "../browser/moves.js";
import { goTo, upload } from "../browser/tables.js";
import { againstBots, fileHost, goHome, newTab, playToTheEnd, visitor, worksOffline } from "./support.js";

async function playBothGames(page) {
  for (const title of ["The Robbery", "You Can't Win"]) {
    await goHome(page);
    await againstBots(page, title);
    await playToTheEnd(page);
  }
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

test("both games are played from a file host, also over plain HTTP, and what needs a server says so", async (t) => {
  const host = await fileHost(t);
  const page = await visitor(t, `${host.url}index.html`, { secure: false });
  await playBothGames(page);
  await sees(await openMenu(page), /several phones.* needs a server/);

  for (const [path, words] of [
    ["join", /room code or a link, needs a server/],
    ["tv", /TV .* needs a server/],
    ["teach", /class .* needs a server/],
    ["r/KQTX", /sharing it by a link needs a server/],
  ]) {
    await page.goto(`${host.url}index.html#/${path}`);
    await sees(page, words);
  }
  await page.goBack();
  await page.reload();
  await sees(page, "docker compose up");
  await checkScreen(page, "site-needs-server");
  assert.deepEqual(host.missed, []);
});

test("after one visit to the home page, everything works with the host stopped", async (t) => {
  const host = await fileHost(t);
  const first = await visitor(t, host.url);
  await worksOffline(first);
  host.stop();
  const page = await newTab(first, host.url);
  await first.close();

  await t.test("both games", () => playBothGames(page));

  await t.test("a review, a replay, and a record that is downloaded and opened", async () => {
    await button(page, "Review the moves").click();
    await sees(page, /chance of winning, from what/);
    await page.reload();
    await playToTheEnd(page);
    const record = await downloaded(page, "Download the record");
    await page.getByRole("link", { name: "Step through it" }).click();
    await goTo(page, 3);
    await page.goto(`${host.url}#/replay`);
    await upload(page, record);
    await goTo(page, JSON.parse(record).moves.length);
  });

  await t.test("a guided game and a hint", async () => {
    await page.goto(`${host.url}#/learn/cant-win`);
    await handOf(page).first().waitFor();
    await button(page, "Hint").click();
    await button(page, "Close the hint").waitFor();
  });

  await t.test("the editor, whose figures go on while the tuner works", async () => {
    await page.goto(`${host.url}#/editor`);
    await sees(page, /Wins .* of random games/);
    await sees(page, /PDF .* needs a server/);
    assert.match(await downloaded(page, /CSV/), /^\W?number,/);
    await button(page, /^Balance/).click();
    await page.waitForFunction(() => document.querySelector("dialog progress")?.value > 0);
    await button(page, "Stop").click();
    await page.locator("dialog progress").waitFor({ state: "detached" });
    await button(page, "Close").click();
    await button(page, "Play with this deck").click();
    await button(page, /^Start with/).click();
    await handOf(page).first().waitFor();
  });

  await t.test("the rules, in another language", async () => {
    await page.goto(`${host.url}#/rules/robbery`);
    await button(page, "Settings").click();
    await page.getByLabel("Deutsch").check();
    await sees(page, /Job-Zettel/);
  });

  await t.test("the manifest and its icons", async () => {
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    const { icons } = JSON.parse(data);
    const sizeOf = async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    };
    assert.deepEqual(await Promise.all(icons.map(({ src }) => page.evaluate(sizeOf, src))), ["192x192", "512x512", "512x512"]);
  });
});

test("the first screen does not wait for the engine, a slow download says so, and a failed one is tried again", async (t) => {
  const host = await fileHost(t);
  const page = await visitor(t, "about:blank", { secure: false });
  await page.route(/\.wasm/, (route) => route.abort());
  await page.goto(host.url);
  await againstBots(page, "You Can't Win");
  await sees(page, /has not been downloaded in full/);
  await page.route(/\.wasm/, (route) => sees(page, "still loading").then(() => route.continue()));
  await againstBots(page, "You Can't Win");
  await handOf(page).first().waitFor();

  await page.unroute(/\.wasm/);
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.reload();
  await sees(page, "This browser can't run the games");
  await goHome(page);
  await sees(page, /need WebAssembly with SIMD/);
  await page.getByRole("link", { name: "Rules" }).first().click();
  await sees(page, /highest number/);
});

test("Firefox with site data blocked says why no game can start, and still runs the editor", async (t) => {
  const host = await fileHost(t);
  const page = await firefoxPage(t, { "network.cookie.cookieBehavior": 2 });
  const shows = (words) => page.waitForFunction((words) => document.body.innerText.includes(words), { polling: 100 }, words);
  await page.goto(host.url);
  await shows("does not let Divvy store anything");
  await (await page.waitForSelector("::-p-text(Play against bots)")).click();
  await shows("storage is full or blocked");
  await page.evaluate(() => (location.hash = "#/editor"));
  await shows("% of random games");
});
