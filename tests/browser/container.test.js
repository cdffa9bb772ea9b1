// A server in a container does not know the address that phones need, so a page on its computer asks.
import assert from "node:assert/strict";
import { test } from "node:test";

import { startServer } from "../support/server.js";
import { keptApart, measure, onScreen } from "./boxes.js";
import { button, checkScreen, DESKTOP, device, joinAs, LAN_NAME, sees } from "./harness.js";

const QUESTION = "This computer's address on the Wi-Fi";

async function answer(page, typed) {
  await page.getByLabel(QUESTION).fill(typed);
  await button(page, "Show the QR code").click();
}

const fits = (page, name) =>
  measure(page, name, ["1280x720"], onScreen(".poster, .poster > *"), keptApart(".poster > *", ".poster > *"));

test("the lobby, the TV and the projector ask for the address once, and show no QR code until then", async (t) => {
  const server = await startServer({ test: t, under: ["env", "DIVVY_IN_CONTAINER=1"] });
  const code = await server.openRoom();
  const lobby = await device(t, "about:blank", DESKTOP);
  const drawn = new Set();
  lobby.context().on("request", (asked) => asked.url().endsWith("/api/qr") && drawn.add(asked.postDataJSON().text));
  await lobby.goto(`${server.url}/r/${code}`);
  await joinAs(lobby, "Ann");
  await answer(lobby, "localhost");
  await sees(lobby, /works only on this computer/);
  await checkScreen(lobby, "container-lobby");

  const tv = await lobby.context().newPage();
  await tv.goto(`${server.url}/r/${code}/tv`);
  await sees(tv, /System Settings/);
  await fits(tv, "container-tv-asks");
  assert.deepEqual([...drawn], []);

  await answer(tv, "192.168.1.20");
  const link = `http://192.168.1.20:${server.port}/r/${code}`;
  await tv.locator(".qr path[d^=M]").waitFor();
  await fits(tv, "container-tv");
  assert.equal(await lobby.getByRole("textbox", { name: "Link" }).inputValue(), link, "another tab follows");
  assert.deepEqual([...drawn], [link]);

  const lesson = await server.openClass(["standard", "peaceful"]);
  await tv.goto(`${server.url}/r/${lesson.code}/tv`);
  await sees(tv, `192.168.1.20:${server.port}`);
  await fits(tv, "container-projector");
  await button(tv, /Change the address/).click();
  assert.equal(await tv.getByLabel(QUESTION).inputValue(), `192.168.1.20:${server.port}`);
  await fits(tv, "container-projector-asks");
  await answer(tv, "10.0.0.7:8080");
  await sees(tv, "10.0.0.7:8080");

  await tv.goto(`${server.url.replace("127.0.0.1", LAN_NAME)}/r/${code}/tv`);
  await sees(tv, `${LAN_NAME}:${server.port}`);
  assert.equal(await button(tv, /Change the address/).count(), 0, "an address that reached the server needs no question");
});
