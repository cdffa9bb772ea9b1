// What the tests of the game screens share.
import assert from "node:assert/strict";

import { button, device, PHONE } from "./harness.js";

export const headline = (page) => page.locator(".headline h2");

/** Opens the seat of a bare client in a browser. */
export async function seatOf(test, server, code, client, options) {
  const page = await device(test, `${server.url}/r/${code}#token=${client.token}`, options);
  await headline(page).waitFor();
  return page;
}

/** Presses Tab, or Shift+Tab, until the focus is on `target`. */
export async function tabTo(page, target, key = "Tab") {
  await target.first().waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluateAll((elements) => elements.includes(document.activeElement))) return;
    await page.keyboard.press(key);
  }
  assert.fail(`${target} can't be reached by keyboard`);
}

export const upload = (page, record) =>
  page.locator("input[type=file]").setInputFiles({
    name: "game.json",
    mimeType: "application/json",
    buffer: Buffer.from(typeof record === "string" ? record : JSON.stringify({ format: 1, options: {}, ...record })),
  });

/** Jumps to a step of the replay on the page, and waits until that has been drawn. */
export async function goTo(page, step) {
  await page.locator(".replay-steps input").fill(String(step));
  await page.locator(`.replay-view[data-step="${step}"]`).waitFor();
}

export async function lookFrom(page, seat) {
  await page.locator(".replay-controls select").selectOption(String(seat));
  await page.locator(`.replay-view[data-seat="${seat}"]`).waitFor();
}

/** A record in the replay viewer, at one step as one seat saw it: any position, on the real rules. */
export async function replayOf(test, server, record, { step = 0, seat = 0, ...options } = {}) {
  const page = await device(test, `${server.url}/replay`, { ...PHONE, ...options });
  await upload(page, record);
  await lookFrom(page, seat);
  await goTo(page, step);
  return page;
}

/** Nothing on a TV is cut off, and its smallest words are at least `pixels` high. Cards repeat what is said elsewhere. */
export async function checkTv(tv, pixels) {
  const measure = () => {
    const stage = document.querySelector(".stage");
    const hasWords = (element) =>
      [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const worded = [...stage.querySelectorAll(":not(.card *, .avatar, .sr-only, .score *)")].filter(
      (element) => hasWords(element) && element.checkVisibility() && element.offsetWidth > 1,
    );
    return Math.min(...worded.map((element) => parseFloat(getComputedStyle(element).fontSize)));
  };
  await tv.waitForFunction(() => document.querySelector(".stage").getBoundingClientRect().bottom <= innerHeight);
  const smallest = await tv.evaluate(measure);
  assert.ok(smallest >= pixels, `the TV has words of ${smallest} px`);
}

/** From now on, collects the pitch of every note. Returns a function that gives them so far. */
export async function overhear(page) {
  await page.evaluate(() => {
    window.notes = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 1) window.notes.push(value);
      return setValueAtTime.call(this, value, time);
    };
  });
  // A browser allows sound only after a touch.
  await headline(page).click();
  return () => page.evaluate(() => window.notes);
}

/** Skips what is left of the ending, if it is still being staged. */
export async function skipToResult(page) {
  await page.locator(".dock").waitFor({ state: "detached" });
  await button(page, "Skip").evaluateAll((buttons) => buttons[0]?.click());
  await page.locator(".verdict").waitFor();
}
