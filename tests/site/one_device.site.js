// Friends pass one phone round, with no server and no network.
import assert from "node:assert/strict";
import { test } from "node:test";

import { button, sees } from "../browser/harness.js";
import { addPlayers, assertCovered, lift, lookInTurn, playCardsOut, press, pressAs, sheet } from "../browser/passing.js";
import { fileHost, goHome, newTab, visitor, worksOffline } from "./support.js";

test("both games are passed round offline, and a saved game opens covered", async (t) => {
  const host = await fileHost(t);
  const page = await visitor(t, host.url);
  await worksOffline(page);
  host.stop();

  await button(page.getByRole("region", { name: "The Robbery" }), "Share one device").tap();
  await addPlayers(page, "Ann", "Bo");
  await press(button(page, "Start the game"));
  await lift(page, "Ann");
  await page.reload();
  await lift(page, "Ann");
  await goHome(page);
  const saved = page.getByRole("link", { name: /^The Robbery/ });
  assert.match(await saved.textContent(), /· Ann and Bo$/);
  await saved.tap();
  await lift(page, "Ann");
  const tab = await newTab(page, page.url());
  await assertCovered(tab, "Ann");
  await tab.close();
  await page.reload();

  await lookInTurn(page, "Ann", "Bo");
  await press(button(page, "Draw the weapons"));
  await lookInTurn(page, "Ann", "Bo");
  await pressAs(page, "Bo", "Make an offer");
  await page.getByRole("textbox", { name: "Ann's share" }).fill("10");
  await press(button(page, "Offer this"));
  await sheet(page).waitFor({ state: "detached" });
  await pressAs(page, "Ann", "Back it");
  await press(button(page, "I am Ann"));
  await sees(page, "Bo wins!");

  await press(button(page, "Change game"));
  await page.getByRole("radio", { name: "You Can't Win" }).check();
  await sheet(page).locator("[type=submit]").press("Enter");
  await press(button(page, "Start with 1 bot"));
  await playCardsOut(page);
  await sees(page, "How it went");
});
