// A whole game in Firefox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { startServer } from "../support/server.js";
import { firefoxPage } from "./firefox.js";
import { PATIENCE } from "./harness.js";
import { playOneStep } from "./moves.js";

test("You Can't Win plays to its end in Firefox, across a reload", async (t) => {
  const server = await startServer({ test: t });
  const page = await firefoxPage(t);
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
