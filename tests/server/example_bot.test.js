import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { ROOT } from "../support/divvy.js";
import { startServer } from "../support/server.js";

/** A started game between a host, examples/bot.py and a built-in bot. Returns the host. */
async function tableWithExample(context, game) {
  const server = await startServer({ test: context });
  const code = await server.openRoom({ game });
  const host = await server.join(code, "Ann");
  // Debian's own Python, since that is the one that has python3-websockets.
  const bot = spawn("/usr/bin/python3", ["examples/bot.py", `ws://127.0.0.1:${server.port}/r/${code}/ws`], {
    cwd: ROOT,
    stdio: "ignore",
  });
  context.after(() => bot.kill());
  await host.until(({ room }) => room.people.some(({ name }) => name === "Example bot"));
  await host.must({ type: "add_bot", level: "easy" });
  await host.must({ type: "start" });
  return host;
}

test("the example bot plays You Can't Win in a live room, to the end", async (context) => {
  const host = await tableWithExample(context, "cant-win");
  const { view } = await host.playOut();
  assert.equal(view.seats[1].cards, 0);
});

test("the example bot says ready in The Robbery, and backs the crowd's offer", async (context) => {
  const host = await tableWithExample(context, "robbery");
  await host.must({ type: "ready" });
  const backedByBoth = ({ view }) => view?.offers.find(({ backers }) => backers.length === 2);
  const { id } = backedByBoth(await host.until(backedByBoth));
  await host.must({ type: "move", move: `back ${id}` });
  assert.equal((await host.until(({ view }) => view.over)).view.deal, id);
});
