// A TV from 2020, imitated: today's Chromium without the built-ins, the styles and the flex gaps that version 68 lacks.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { missingFromChromium, withoutNewStyles } from "../support/compat.js";
import { startServer } from "../support/server.js";
import { keptApart, measure, onScreen } from "./boxes.js";
import { button, device, sees, TV } from "./harness.js";

const SIZES = ["1280x720", "1920x1080"];

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

/** Runs in the page, before its own scripts. */
function age(missing) {
  for (const path of missing) {
    const owner = path.slice(0, -1).reduce((parent, name) => parent?.[name], window);
    const [name, isStatic] = path[path.length - 1].split(/(_static)$/);
    for (const holder of [owner, !isStatic && owner?.prototype, owner === Window && window])
      if (holder) Reflect.deleteProperty(holder, name);
  }

  // A flex box's gaps lose their effect, but can still be read.
  const styleOf = getComputedStyle;
  const gaps = new WeakMap();
  new MutationObserver(() => {
    for (const box of document.querySelectorAll("body *")) {
      box.style.gap = "";
      const { display, rowGap, columnGap } = styleOf(box);
      gaps.set(box, { rowGap, columnGap });
      if (display.endsWith("flex")) box.style.gap = "0";
    }
  }).observe(document, { subtree: true, childList: true });
  window.getComputedStyle = (box, part) =>
    new Proxy(styleOf(box, part), {
      get: (style, key) =>
        gaps.get(box)?.[key] ?? (typeof style[key] === "function" ? style[key].bind(style) : style[key]),
    });
}

async function oldTv(t, path) {
  const tv = await device(t, "about:blank", { ...TV, locale: "de" });
  await tv.addInitScript(age, missingFromChromium());
  await tv.route("**/*.css", async (route) => {
    const { text } = await server.get(new URL(route.request().url()).pathname);
    // The last rule is for the box with which the client tries whether gaps work.
    await route.fulfill({ contentType: "text/css", body: `${withoutNewStyles(text)}html>div{gap:0!important}` });
  });
  await tv.goto(server.url + path);
  return tv;
}

test("the page's policy names its own WebSocket, which an old TV does not count as 'self'", async (t) => {
  const proxied = await startServer({ test: t, args: ["--public-url", "https://divvy.test/games/"] });
  const sources = async (host) =>
    /connect-src ([^;]*)/.exec((await proxied.get("/", { headers: { host } })).headers["content-security-policy"])[1];
  assert.equal(
    await sources("tv.test:3488"),
    "'self' ws://tv.test:3488 wss://tv.test:3488 ws://divvy.test wss://divvy.test",
  );
  for (const host of ["[::1]:3488", "tv.test; script-src *"])
    assert.equal(await sources(host), "'self' ws://divvy.test wss://divvy.test");
});

async function gather(code, count) {
  const players = [];
  while (players.length < count) players.push(await server.join(code, `Player ${players.length + 1}`));
  return players;
}

test("an old TV opens a room, and shows You Can't Win from the lobby to the result", async (t) => {
  const tv = await oldTv(t, "/tv");
  assert.equal(await tv.evaluate(() => typeof structuredClone), "undefined");
  await tv.locator("main .primary").first().click();
  await tv.locator(".qr path[d^=M]").waitFor();
  const players = await gather(tv.url().split("/").at(-2), 4);
  await sees(tv, "Player 4");
  await measure(tv, "old-lobby", SIZES, onScreen("main .panel, .qr, .code"), keptApart(".poster > *", ".poster > *"));
  const [first, second] = await Promise.all([0, 1].map((at) => tv.locator(".code b").nth(at).boundingBox()));
  assert.ok(second.x - first.x - first.width > 5, "the code's letters stand apart");

  await players[0].must({ type: "start" });
  await tv.locator(".places").waitFor();
  await Promise.all(players.map((player) => player.playOut()));
  await tv.reload();
  await tv.locator(".verdict").waitFor();
  await measure(
    tv,
    "old-cant-win",
    SIZES,
    onScreen(".place-card, .score"),
    keptApart(".place-card", ".place-card, .pile"),
  );
  assert.ok((await tv.locator(".place-card").first().boundingBox()).width > 100);
});

test("an old TV shows The Robbery from the talks to the result", async (t) => {
  const { code, players } = await server.table({ game: "robbery", people: 4 });
  const tv = await oldTv(t, `/r/${code}/tv`);
  await Promise.all(players.map((player) => player.must({ type: "ready" })));
  // A TV's debrief lists only lies and attacks.
  const { view } = await players[0].until(({ view }) => view.weapon);
  await players[0].must({ type: "move", move: view.weapon === "gun" ? "claim knife" : "claim gun" });
  await players[0].must({ type: "move", move: "offer 40 20 20 20" });
  await sees(tv, /Player 2, Player 3 und Player 4/);
  await measure(tv, "old-talks", SIZES, onScreen(".chair, .offer"), keptApart(".chair", ".chair, .offer, .pot"));
  for (const player of players.slice(1)) await player.must({ type: "move", move: "back 1" });
  await tv.locator(".moment").first().waitFor();
  await measure(tv, "old-robbery", SIZES, onScreen(".verdict h2, .ledger, .chair"));
  await button(tv, "Einstellungen").click();
  await measure(tv, "old-settings", SIZES, onScreen("dialog"));
});

test("an old projector shows a class", async (t) => {
  const { code } = (await server.post("/api/rooms", { tables: ["peaceful", "stakes", "standard"] })).json;
  await gather(code, 12);
  const tv = await oldTv(t, `/r/${code}/tv`);
  await sees(tv, "Player 12");
  await measure(
    tv,
    "old-class",
    SIZES,
    onScreen(".class-table, .qr"),
    keptApart(".class-table", ".class-table, .poster"),
  );
});
