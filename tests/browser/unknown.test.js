import assert from "node:assert/strict";
import { test } from "node:test";

import { startServer } from "../support/server.js";
import { device, sees } from "./harness.js";

test("a game that the client does not know is not drawn as another", async (t) => {
  const server = await startServer({ test: t });
  const { code, players } = await server.table({ game: "robbery" });
  const page = await device(t, "about:blank");
  await page.routeWebSocket(/\/ws$/, (socket) =>
    socket.connectToServer().onMessage((message) => socket.send(message.replaceAll('"robbery"', '"chess"'))),
  );
  await page.goto(`${server.url}/r/${code}#token=${players[0].token}`);
  await sees(page, "This page can't show that game.");
  assert.equal(await page.locator(".stage").count(), 0);
});
