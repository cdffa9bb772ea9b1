// The pages outside a room, the settings, and what a first visit costs.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { startServer } from "../support/server.js";
import { button, checkScreen, DESKTOP, device, joinAs, PHONE, sees } from "./harness.js";

const MOST_BYTES = 100_000;

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

const heading = (page, name) => page.getByRole("heading", { name, exact: true }).first().waitFor();

test("every page outside a room is accessible in both themes", async (t) => {
  const page = await device(t, server.url);
  await heading(page, "The Robbery");
  await checkScreen(page, "home-phone");

  await button(page, "Play with friends").last().click();
  await page.locator("summary").click();
  await checkScreen(page, "new-room");
  await page.keyboard.press("Escape");

  await button(page, "Settings").click();
  await sees(page, /translations are model-made/);
  await checkScreen(page, "settings");

  await page.setViewportSize(DESKTOP.viewport);
  for (const [path, title] of [
    ["", "The Robbery"],
    ["tv", "Play on a TV"],
    ["teach", "Teach with The Robbery"],
    ["nowhere", "Nothing in this vault"],
  ]) {
    await page.goto(`${server.url}/${path}`);
    await heading(page, title);
    await checkScreen(page, path || "home");
  }
});

test("the rules mark our rulings and credit both games", async (t) => {
  const page = await device(t, `${server.url}/rules`);
  for (const [game, credit] of [
    ["cant-win", /Talen Lee.*our own design/],
    ["robbery", /Northeastern University/],
  ]) {
    await page.goto(`${server.url}/rules/${game}`);
    await sees(page, credit);
    await sees(page, /unofficial/);
    assert.ok((await page.getByText("Our ruling").count()) > 3);
    await checkScreen(page, `rules-${game}`);
  }
});

test("the wording without violence reaches the rules, in every language", async (t) => {
  const page = await device(t, `${server.url}/rules/robbery`);
  const violence = /\b(guns?|knife|weapons?|attack|cuchillo|armas?|ataque|Pistole|Messer|Waffen?|Angriff)\b/i;
  await heading(page, "Weapons");
  assert.match(await page.innerText("main"), violence);
  await button(page, "Settings").click();
  await page.getByLabel("Wording without violence").check();
  for (const [language, credits] of [
    ["Español", "Créditos"],
    ["Deutsch", "Urheber"],
    ["English", "Credits"],
  ]) {
    await page.getByLabel(language).click();
    await page.getByText(credits).waitFor();
    assert.doesNotMatch(await page.innerText("main"), violence);
  }
});

test("the language follows the browser until the player chooses, and so do the colours", async (t) => {
  const page = await device(t, server.url, { ...PHONE, locale: "de-AT" });
  const root = () => page.evaluate(() => `${document.documentElement.lang} ${document.documentElement.dataset.theme}`);
  await sees(page, "Jetzt wird geteilt.");
  assert.equal(await root(), "de dark");
  await checkScreen(page, "home-german");

  await button(page, "Einstellungen").click();
  await page.getByLabel("Español").click();
  await page.getByLabel("Claro").click();
  await page.reload();
  await sees(page, "Ahora, a repartir.");
  assert.equal(await root(), "es light");
});

test("a code joins however it is typed, and a wrong one creates nothing", async (t) => {
  const code = await server.openRoom();
  const wrong = code.startsWith("B") ? "CCCC" : "BBBB";
  const page = await device(t, server.url);
  await page.getByLabel("Got a room code?").fill(wrong);
  await button(page, "Join").click();
  await sees(page, /No such room/);

  await page.getByLabel("Got a room code?").fill(` ${code.toLowerCase()} `);
  await page.keyboard.press("Enter");
  await joinAs(page, "Ann");
  assert.equal(page.url(), `${server.url}/r/${code}`);

  await page.goto(`${server.url}/r/${wrong}`);
  await heading(page, "No such room");
  await checkScreen(page, "no-such-room");
  assert.equal((await server.get(`/api/rooms/${wrong}`)).status, 404);
});

test("the options chosen on the home page are the game's", async (t) => {
  const page = await device(t, server.url);
  await button(page, "Play with friends").last().click();
  await page.getByLabel("Stakes", { exact: true }).click();
  await page.getByLabel("Time to agree").selectOption("5 minutes");
  await page.locator("summary").click();
  await page.getByLabel("Each seat's stake").fill("10, 30");
  await page.getByLabel("Failed jobs").fill("99");
  await button(page, "Open the room").click();
  await sees(page, "Type a whole number from 0 to 64.");

  await page.getByLabel("Failed jobs").fill("");
  await button(page, "Open the room").click();
  await joinAs(page, "Ann");
  await button(page, "Start with 1 bot").click();
  const watcher = await server.connect(page.url().split("/").pop());
  watcher.send({ type: "watch" });
  const { options, pot } = (await watcher.until(({ view }) => view)).view;
  assert.deepEqual([options.knives, options.clock, pot], [0, 300, 40]);
});

test("from a first visit to a game against bots is one tap and at most 100 kB, in any language", async (t) => {
  for (const [locale, tap, nth] of [
    ["en", "Play against bots", 0],
    ["de", "Gegen Bots spielen", 0],
    ["de", "Gegen Bots spielen", 1],
  ]) {
    const page = await device(t, "about:blank", { ...PHONE, locale });
    const sizes = [];
    page.on("requestfinished", (request) => sizes.push(request.sizes()));
    await page.goto(server.url);
    await button(page, tap).nth(nth).click();
    await page.locator(".room-stage form, .room-stage .own-slip").first().waitFor();
    await page.waitForLoadState("networkidle");
    const bytes = (await Promise.all(sizes)).reduce(
      (sum, size) => sum + size.responseHeadersSize + size.responseBodySize,
      0,
    );
    t.diagnostic(`${locale}: ${bytes} bytes in ${sizes.length} requests`);
    assert.ok(bytes > 20_000 && bytes <= MOST_BYTES, `${bytes} bytes`);
  }
});
