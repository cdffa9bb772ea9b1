import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { startServer } from "../support/server.js";
import { doubleTap } from "./fingers.js";
import { button, checkScreen, device, sees } from "./harness.js";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

const SECRETS = ".hand-card, .own-slip";
const sheet = (page) => page.getByRole("dialog");

/** The cover names this player, and the page holds no hand and no slip. */
async function assertCovered(page, name) {
  await page.getByRole("heading", { name: `Pass to ${name}` }).waitFor();
  assert.equal(await page.locator(SECRETS).count(), 0);
}

async function lift(page, name) {
  await assertCovered(page, name);
  await button(page, `I am ${name}`).tap();
  await page.locator(SECRETS).first().waitFor();
}

/** By keyboard, which no tap shield delays. */
async function press(target) {
  await target.and(target.page().locator(":not([aria-disabled], [aria-busy])")).press("Enter");
}

/** A deck of 6 gives three players two cards each, one discard and one real pick. The rest is the deal's luck. */
async function playCardsOut(page) {
  const steps = /^(I am .*|Reveal|All have seen it|Skip|Play again)$/;
  for (;;) {
    await button(page, steps).or(page.locator(".hand-card")).first().waitFor();
    if (await button(page, "Play again").isVisible()) return;
    await page.evaluate(async (source) => {
      document.querySelector(".hand-card input")?.click();
      await new Promise(requestAnimationFrame);
      const isStep = ({ textContent }) => RegExp(source).test(textContent || "Skip") && textContent !== "Play again";
      const buttons = [...document.querySelectorAll(".room-stage button")];
      (document.querySelector(".hand-form [type=submit]") ?? buttons.find(isStep))?.click();
    }, steps.source);
  }
}

test("friends pass one phone round through both games, and no secret shows under a cover", async (t) => {
  const page = await device(t, server.url);
  await button(page, "Share one device").first().tap();
  for (const name of ["Ann", "Bo"]) {
    await page.getByLabel("A player's name").fill(name);
    await page.keyboard.press("Enter");
    await button(page, `Manage ${name}`).waitFor();
  }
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
    await press(button(page, "Skip"));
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

  const openRoom = async (setup) => {
    const answer = await page.request.post(`${server.url}/api/rooms`, { data: { ...setup, one_device: true } });
    await page.goto(`${server.url}/r/${(await answer.json()).code}`);
  };
  const seat = async (...names) => {
    for (const name of names) {
      await page.getByLabel("A player's name").fill(name);
      await page.keyboard.press("Enter");
      await button(page, `Manage ${name}`).waitFor();
    }
    await press(button(page, /^Start/));
  };

  await t.test("You Can't Win is played to its result, with a bot", async () => {
    await openRoom({ game: "cant-win", deck: [1, 2, 3, 4, 5, 6].map((number) => ({ number, rule: "nothing" })) });
    await seat("Ann", "Bo");
    await playCardsOut(page);
    await sees(page, "How it went");
    await checkScreen(page, "device-result");
  });

  await t.test("in The Robbery each looks in turn, and then the middle takes an attack, a grab and a deal", async () => {
    const lookInTurn = async () => {
      for (const name of ["Ann", "Bo", "Cy"]) {
        await lift(page, name);
        await press(button(page, "Done: hide it"));
      }
      await press(button(page, "All have seen it"));
    };
    const as = async (name, deed) => {
      await press(button(page, deed));
      await press(button(sheet(page), name));
    };
    await openRoom({ game: "robbery", options: { guns: 3, knives: 0, talk: true } });
    await seat("Ann", "Bo", "Cy");
    await lookInTurn();
    await as("Bo", "Claim");
    await press(button(page, "Success"));
    await sees(page, "“Success”");
    await press(button(page, "Draw the weapons"));
    await lookInTurn();
    await button(page, "Attack").waitFor();
    assert.equal(await page.locator(`${SECRETS}, .chair .weapon`).count(), 0);
    await checkScreen(page, "device-middle");

    await as("Ann", "Attack");
    await lift(page, "Ann");
    await page.reload();
    await lift(page, "Ann");
    await page.getByRole("radio", { name: "Bo" }).check();
    await checkScreen(page, "device-slips");
    await press(button(page, "Yes, shoot Bo"));
    await button(page, "Nobody wants it").waitFor();
    assert.equal(await page.locator(SECRETS).count(), 0);
    await checkScreen(page, "device-attack");
    await as("Cy", "Grab the gun");
    assert.equal(await button(sheet(page), "Ann").count(), 0);
    await checkScreen(page, "device-grab");
    await press(button(sheet(page), "Grab the gun"));
    await press(button(page, "All have seen it"));

    await as("Cy", "Make an offer");
    await page.getByRole("textbox", { name: "Ann's share" }).fill("10");
    await press(button(page, "Offer this"));
    await sheet(page).waitFor({ state: "detached" });
    await as("Ann", "Back it");
    await press(button(page, "I am Ann"));
    await sees(page, "Cy wins!");
    await press(button(page, "Change players"));
    await sees(page, "1 win");
  });
});
