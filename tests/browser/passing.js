// Friends who share one device, on a server or on the static site.
import assert from "node:assert/strict";

import { button } from "./harness.js";

export const SECRETS = ".hand-card, .own-slip";

export const sheet = (page) => page.getByRole("dialog");

/** By keyboard, which no tap shield delays. */
export const press = (target) => target.and(target.page().locator(":not([aria-disabled], [aria-busy])")).press("Enter");

/** Presses a button in the middle, and gives a name when it asks. */
export async function pressAs(page, name, deed) {
  await press(button(page, deed));
  await press(button(sheet(page), name));
}

export async function addPlayers(page, ...names) {
  for (const name of names) {
    await page.getByLabel("A player's name").fill(name);
    await page.keyboard.press("Enter");
    await button(page, `Manage ${name}`).waitFor();
  }
}

/** The cover names this player, and the page holds no hand and no slip. */
export async function assertCovered(page, name) {
  await page.getByRole("heading", { name: `Pass to ${name}` }).waitFor();
  assert.equal(await page.locator(SECRETS).count(), 0);
}

export async function lift(page, name) {
  await assertCovered(page, name);
  await button(page, `I am ${name}`).tap();
  await page.locator(SECRETS).first().waitFor();
}

export async function lookInTurn(page, ...names) {
  for (const name of names) {
    await lift(page, name);
    await press(button(page, "Done: hide it"));
  }
  await press(button(page, "Start talking"));
}

/** Runs in the page: takes the next step of You Can't Win, whoever is to take it. True at the result. */
function playOneStep() {
  const buttons = [...document.querySelectorAll(".room-stage button:not([aria-disabled]):not([aria-busy])")];
  const named = (name) => buttons.find((button) => name.test(button.title || button.textContent));
  if (named(/^Play again$/)) return true;
  const step =
    buttons.find((button) => button.matches(".hand-form [type=submit]")) ??
    document.querySelector(".hand-card input") ??
    named(/^(I am .*|Reveal|Skip|All have seen it)$/);
  step?.click();
  return false;
}

export const playCardsOut = (page) => page.waitForFunction(playOneStep, null, { polling: 50 });
