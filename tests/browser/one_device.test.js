import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { startServer } from "../support/server.js";
import { doubleTap } from "./fingers.js";
import { button, checkScreen, device, sees } from "./harness.js";
import { addPlayers, assertCovered, lift, lookInTurn, playCardsOut, press, pressAs, SECRETS, sheet } from "./passing.js";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

test("friends pass one phone round through both games, and no secret shows under a cover", async (t) => {
  const page = await device(t, server.url);
  await button(page, "Share one device").first().tap();
  await addPlayers(page, "Ann", "Bp");
  await press(button(page, "Manage Bp"));
  await sheet(page).getByLabel("Name").fill("ann");
  await page.keyboard.press("Enter");
  await sheet(page).locator("[aria-invalid]").waitFor();
  await sheet(page).getByLabel("Name").fill("Bo");
  await press(button(page, "Change the name"));
  await button(page, "Manage Bo").waitFor();
  await checkScreen(page, "device-lobby");
  await page.getByLabel("A player's name").fill("Cy");
  await button(page, "Start the game").tap();

  await t.test("a reload, Back, a sleeping screen and a second tab each put the cover back", async () => {
    await assertCovered(page, "Ann");
    await checkScreen(page, "device-cover");
    await lift(page, "Ann");
    await checkScreen(page, "device-hand");
    await page.reload();
    await lift(page, "Ann");
    await page.goBack();
    await button(page, "Share one device").first().waitFor();
    await page.goForward();
    await lift(page, "Ann");
    const leftInPage = await page.evaluate(async (secrets) => {
      dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
      await Promise.resolve();
      return document.querySelectorAll(secrets).length;
    }, SECRETS);
    assert.equal(leftInPage, 0);
    await lift(page, "Ann");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await lift(page, "Ann");
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await lift(tab, "Ann");
    await assertCovered(page, "Ann");
    await tab.close();
  });

  await t.test("a lost connection covers the hand for good, and no word of it stays in the page", async () => {
    await lift(page, "Ann");
    const names = await page.locator(".hand-card .card-name").allTextContents();
    const named = async () => {
      const source = await page.evaluate(() => document.documentElement.outerHTML);
      return names.filter((name) => source.includes(name));
    };
    await page.locator(".hand-card").last().tap();
    assert.ok((await named()).length >= 5);
    await server.kill();
    await assertCovered(page, "Ann");
    await server.start();
    await button(page, "I am Ann").and(page.locator(":not([aria-disabled])")).waitFor();
    assert.deepEqual(await named(), []);
  });

  await t.test("a double tap lifts no cover, and the wrong player can say so", async () => {
    await lift(page, "Ann");
    await button(page, "That's not me").tap();
    await button(sheet(page), "Bo").tap();
    await lift(page, "Bo");
    await doubleTap(button(page, "Hide"), () => assertCovered(page, "Bo"));
    await lift(page, "Bo");
    await page.locator(".hand-card").first().tap();
    await doubleTap(page.locator(".hand-form [type=submit]"), async () => {
      await assertCovered(page, "Cy");
      await button(page, "I am Cy").dispatchEvent("click");
    });
    for (const name of ["Cy", "Ann"]) {
      await lift(page, name);
      await page.locator(".hand-card").first().tap();
      await press(page.locator(".hand-form [type=submit]"));
    }
  });

  await t.test("a reveal waits until all have seen it, also through a reload", async () => {
    await button(page, "Reveal").waitFor();
    await page.reload();
    await press(button(page, "Reveal"));
    await button(page, "All have seen it").waitFor();
    await button(page, "Skip").evaluateAll(([skip]) => skip?.click());
    await page.locator(".last-turn").waitFor();
    assert.equal(await page.locator(".place .card").count(), 3);
    assert.equal(await page.locator(SECRETS).count(), 0);
    await checkScreen(page, "device-reveal");
  });

  await t.test("another device can only watch", async () => {
    const other = await device(t, page.url());
    await other.getByRole("link", { name: "Use this screen as the TV" }).click();
    await other.locator(".place").first().waitFor();
    assert.equal(await other.locator(SECRETS).count(), 0);
    await other.close();
  });

  const start = async (setup, ...names) => {
    const answer = await page.request.post(`${server.url}/api/rooms`, { data: { ...setup, one_device: true } });
    await page.goto(`${server.url}/r/${(await answer.json()).code}`);
    await addPlayers(page, ...names);
    await press(button(page, /^Start/));
  };

  await t.test("You Can't Win is played to its result with a bot, and the next game starts covered", async () => {
    const deck = [1, 2, 3, 4, 5, 6].map((number) => ({ number, rule: "nothing" }));
    await start({ game: "cant-win", deck }, "Ann", "Bo");
    await playCardsOut(page);
    await sees(page, "How it went");
    await checkScreen(page, "device-result");
    await press(button(page, "Play again"));
    await assertCovered(page, "");
  });

  await t.test("in The Robbery each looks in turn, and then the middle takes an attack, a grab and a deal", async () => {
    await start({ game: "robbery", options: { guns: 3, knives: 0, talk: true } }, "Ann", "Bo", "Cy");
    await lookInTurn(page, "Ann", "Bo", "Cy");
    await pressAs(page, "Bo", "Claim");
    await press(button(page, "Success"));
    await sees(page, "“Success”");
    await press(button(page, "Draw the weapons"));
    await lookInTurn(page, "Ann", "Bo", "Cy");
    await button(page, "Attack").waitFor();
    assert.equal(await page.locator(`${SECRETS}, .chair .weapon`).count(), 0);
    await checkScreen(page, "device-middle");

    await pressAs(page, "Ann", "Attack");
    await lift(page, "Ann");
    await page.reload();
    await lift(page, "Ann");
    await page.getByRole("radio", { name: "Bo" }).check();
    await checkScreen(page, "device-slips");
    await press(button(page, "Yes, shoot Bo"));
    await button(page, "Nobody wants it").waitFor();
    assert.equal(await page.locator(SECRETS).count(), 0);
    await checkScreen(page, "device-attack");
    await pressAs(page, "Cy", "Grab the gun");
    assert.equal(await button(sheet(page), "Ann").count(), 0);
    await checkScreen(page, "device-grab");
    await press(button(sheet(page), "Grab the gun"));
    await press(button(page, "All have seen it"));
    await button(page, "Make an offer").waitFor();
    assert.match(await page.locator(".headline").textContent(), /Cy takes the gun/);

    await pressAs(page, "Cy", "Make an offer");
    await page.getByRole("textbox", { name: "Ann's share" }).fill("10");
    await press(button(page, "Offer this"));
    await sheet(page).waitFor({ state: "detached" });
    await pressAs(page, "Ann", "Back it");
    await press(button(page, "I am Ann"));
    await sees(page, "Cy wins!");
    await press(button(page, "Change players"));
    await sees(page, "1 win");
  });
});
