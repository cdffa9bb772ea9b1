// A whole game in WebKit, Safari's engine, through WebDriver: $WEBKIT_DRIVER, or the one on PATH.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";

import { scratch } from "../support/divvy.js";
import { eventually, http, startServer } from "../support/server.js";
import { findProgram } from "./harness.js";
import { playOneStep } from "./moves.js";

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** Gives a function that sends one WebDriver command. WebKitGTK can't run without a screen, so it gets Xvfb's. */
async function openWebKit(t) {
  const screen = spawn(findProgram("XVFB", "Xvfb"), ["-displayfd", "1", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const driver = spawn(findProgram("WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${port}`], {
    stdio: "ignore",
    detached: true,
    env: {
      PATH: process.env.PATH,
      HOME: scratch(),
      LANG: "C.UTF-8",
      DISPLAY: `:${parseInt(display)}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  });
  t.after(() => {
    process.kill(-driver.pid);
    screen.kill();
  });

  const send = async (path, body) => {
    const { status, text } = await http(`http://127.0.0.1:${port}${path}`, {
      body,
      headers: body && { "content-length": Buffer.byteLength(JSON.stringify(body)) },
    });
    assert.equal(status, 200, text);
    return JSON.parse(text).value;
  };
  await eventually(() => send("/status").catch(() => false));
  const { sessionId } = await send("/session", { capabilities: {} });
  return (path, body) => send(`/session/${sessionId}/${path}`, body);
}

/** Runs in the page. */
function cardsLieApart() {
  const boxes = [...document.querySelectorAll(".hand .card")].map((card) => card.getBoundingClientRect());
  const settled = document.getAnimations().every(({ playState }) => playState !== "running");
  return (
    settled &&
    boxes.length > 0 && { apart: boxes.every((box, at) => box.width > 40 && box.left >= (boxes[at - 1]?.right ?? 0)) }
  );
}

test("You Can't Win plays to its end in WebKit, across a reload", async (t) => {
  const server = await startServer({ test: t });
  const command = await openWebKit(t);
  const run = (script) => command("execute/sync", { script: `return (${script})()`, args: [] });

  await command("url", { url: server.url });
  const solo = { using: "xpath", value: "//button[contains(., 'Play against bots')]" };
  const [found] = Object.values(await eventually(() => command("element", solo).catch(() => false)));
  await command(`element/${found}/click`, {});
  assert.deepEqual(await eventually(() => run(cardsLieApart)), { apart: true });
  if (process.env.SHOTS) writeFileSync(`${process.env.SHOTS}/webkit.png`, await command("screenshot"), "base64");

  await command("refresh", {});
  await run(() => {
    window.faults = [];
    addEventListener("error", ({ message }) => window.faults.push(message));
    addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  });
  await eventually(() => run(playOneStep));

  const code = (await command("url")).split("/").pop();
  const { json: record } = await server.get(`/api/rooms/${code}/record`);
  assert.equal(record.moves.filter((move) => move.startsWith("1 play")).length, 4);
  assert.deepEqual(await run(() => window.faults), []);
});
