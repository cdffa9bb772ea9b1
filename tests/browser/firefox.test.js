// A whole game in Firefox: $FIREFOX, or the one on PATH. Playwright drives only its own build of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { startServer } from "../support/server.js";
import { findProgram, PATIENCE } from "./harness.js";
import { playOneStep } from "./moves.js";

const PREFERENCES = {
  "ui.prefersReducedMotion": 1,
  "intl.accept_languages": "en",
  // Spare processes take longer to start than the game takes to play.
  "dom.ipc.processPrelaunch.enabled": false,
  // No name is looked up, so nothing but 127.0.0.1 can be reached.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "messaging-system.rsexperimentloader.enabled": false,
};

test("You Can't Win plays to its end in Firefox, across a reload", async (t) => {
  const server = await startServer({ test: t });
  const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: PREFERENCES,
    timeout: PATIENCE,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));

  await page.goto(server.url);
  await (await page.waitForSelector("::-p-text(Play against bots)")).click();
  await page.waitForSelector(".hand-form input");
  await page.reload();
  // Not waitForFunction, which the page's content policy would block.
  const deadline = Date.now() + 2 * PATIENCE;
  while (!(await page.evaluate(playOneStep))) {
    assert.ok(Date.now() < deadline, "the game did not end");
    await sleep(100);
  }
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/firefox.png` });

  const code = await page.evaluate(() => location.pathname.split("/").pop());
  const { json: record } = await server.get(`/api/rooms/${code}/record`);
  assert.equal(record.players, 5);
  assert.equal(record.moves.filter((move) => move.startsWith("1 play")).length, 4);
  assert.deepEqual(faults, []);
});
