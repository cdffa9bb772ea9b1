// A saved game outlasts reloads, other tabs, full storage and new versions.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

import { buildSync } from "esbuild";

import { button, checkScreen, sees } from "../browser/harness.js";
import { cardsOf, handOf } from "../browser/moves.js";
import { goTo } from "../browser/tables.js";
import { scratch } from "../support/divvy.js";
import { eventually } from "../support/server.js";
import { againstBots, fileHost, goHome, newTab, playDownTo, playToTheEnd, ROOT, SITE, visitor, worksOffline } from "./support.js";

const handIn = async (page) => (await cardsOf(page)).map((move) => move.split(" ")[1]);

const savedGames = (page) => page.getByRole("region", { name: "Saved games" }).getByRole("link");

async function gameUnderWay(page) {
  await againstBots(page, "You Can't Win");
  await playDownTo(page, 4);
  return handIn(page);
}

/** Runs in a worker. As with a full disk, writes seem to work, and then their transaction is aborted. */
function fillStorage() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...row) {
    if (this.name === "rooms") put.apply(this, row).onsuccess = () => this.transaction.abort();
    else put.apply(this, row);
  };
}

/** Runs in a worker: an order that does not fit in the engine's memory. The trap is wanted, so it is not logged. */
function exhaustMemory() {
  addEventListener("unhandledrejection", (event) => event.reason instanceof WebAssembly.RuntimeError && event.preventDefault());
  onmessage({ data: { type: "request", id: 0, method: "POST", target: "/api/steps", body: new Uint8Array(300 * 2 ** 20) } });
}

test("a game survives a reload, a closed tab, a second tab, full memory and full storage, until it is deleted", async (t) => {
  const host = await fileHost(t);
  const closed = await visitor(t, host.url, { secure: false });
  const hand = await gameUnderWay(closed);
  await closed.reload();
  assert.deepEqual(await handIn(closed), hand);

  await closed.evaluate(() => localStorage.clear());
  const one = await newTab(closed, host.url);
  await closed.close();
  await savedGames(one).getByText("Continue").waitFor();
  await checkScreen(one, "site-home");
  await savedGames(one).click();
  assert.deepEqual(await handIn(one), hand);

  const other = await newTab(one, one.url());
  await sees(one, "Open in another tab");
  await playDownTo(other, 3);
  const later = await handIn(other);
  await button(one, "Play here").click();
  await sees(other, "Open in another tab");
  assert.deepEqual(await handIn(one), later);

  await one.workers()[0].evaluate(fillStorage);
  await handOf(one).first().check();
  await one.locator(".hand-form [type=submit]").click();
  await sees(one, /storage is full or blocked/);
  await one.reload();
  assert.deepEqual(await handIn(one), later);
  await one.workers()[0].evaluate(exhaustMemory);
  await sees(one, /want of memory. It goes on/);
  await playDownTo(one, 2);

  await goHome(other);
  await button(other, /^Delete You Can't Win/).click();
  await button(other, "Delete").click();
  await sees(one, "No such game here");
  await savedGames(other).waitFor({ state: "detached" });
});

test("of two saves from one revision the store takes one, and it reads what the first version stored", async (t) => {
  const host = await fileHost(t);
  const page = await visitor(t, `${host.url}#/rules`, { secure: false });
  const entryPoints = [join(ROOT, "web/src/site/saves.ts")];
  const [bundled] = buildSync({ entryPoints, bundle: true, globalName: "store", write: false }).outputFiles;
  await page.addScriptTag({ content: bundled.text });
  const raced = await page.evaluate(async () => {
    const [one, other] = [1, 2].map(() => new window.store.Saves("race"));
    const known = await one.save("KQTX", undefined, { kind: "replace", text: "deal ", games: [] });
    const move = (saves, text) => saves.save("KQTX", known, { kind: "append", text, games: [{ id: text, record: text }] });
    const outcomes = await Promise.allSettled([move(one, "first"), move(other, "second")]);
    const games = [await one.readGame("first"), await one.readGame("second")];
    return [outcomes.map(({ status }) => status), (await other.readRoom("KQTX")).text, games];
  });
  assert.deepEqual(raced, [["fulfilled", "rejected"], "deal first", ["first", undefined]]);

  const saved = JSON.parse(readFileSync(new URL("saved.json", import.meta.url)));
  await page.evaluate(({ rooms, texts, games }) => {
    const opening = indexedDB.open("divvy:/games/divvy/", 1);
    opening.onupgradeneeded = ({ target: { result: database } }) => {
      const [roomStore, textStore] = [database.createObjectStore("rooms", { keyPath: "code" }), database.createObjectStore("texts")];
      const gameStore = database.createObjectStore("games", { keyPath: "id" });
      gameStore.createIndex("code", "code");
      rooms.forEach((room) => roomStore.put(room));
      texts.forEach(([key, text]) => textStore.put(text, key));
      games.forEach((game) => gameStore.put(game));
    };
    return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
  }, saved);
  await page.goto(`${host.url}#/g/${saved.games[0].id}`);
  await goTo(page, 2);
  await goHome(page);
  await savedGames(page).click();
  assert.deepEqual(await handIn(page), saved.hand);
  await playToTheEnd(page);
});

/** The site as it would be built after a change to the client and to the engine, which renames all their files. */
async function nextVersion() {
  const tree = scratch();
  for (const folder of ["web", "art"]) cpSync(join(ROOT, folder), join(tree, folder), { recursive: true });
  for (const name of ["src", "node_modules", "LICENSE"]) symlinkSync(join(ROOT, name), join(tree, name));
  const words = join(tree, "web/src/home/text/en.ts");
  writeFileSync(words, readFileSync(words, "utf8").replace("No account", "Still no account"));

  const engine = join(tree, "engine");
  const emptySection = Buffer.from([0, 1, 0]);
  mkdirSync(engine);
  cpSync(join(ROOT, "build/engine/licences.txt"), join(engine, "licences.txt"));
  writeFileSync(join(engine, "engine.wasm"), Buffer.concat([readFileSync(join(ROOT, "build/engine/engine.wasm")), emptySection]));
  await promisify(execFile)("python3", ["-B", join(tree, "web/static_site.py"), join(tree, "site"), engine]);
  return join(tree, "site");
}

/** A browser does one update at a time, so this one waits for any that is under way. */
const updateHasEnded = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
  });

test("a new version comes whole or not at all, and strands no game, no open page and no other copy", async (t) => {
  const building = nextVersion();
  const host = await fileHost(t, { "/": SITE, "/copy/": SITE });
  const old = await visitor(t, host.url);
  await worksOffline(old);
  const copy = await newTab(old, `${host.url}copy/`);
  await worksOffline(copy);
  const page = await newTab(old, host.url);
  const hand = await gameUnderWay(page);

  host.folders["/"] = await building;
  host.missing = /\.wasm$/;
  await updateHasEnded(page);
  assert.match(host.missed.join(), /\.wasm/);
  await page.reload();
  assert.deepEqual(await handIn(page), hand);
  await goHome(page);
  await sees(page, /\. No account/);
  await updateHasEnded(page);

  host.missing = undefined;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await sees(page, "A new version is ready");
  host.stop();
  await button(page, "Reload").click();
  await sees(page, "Still no account");
  await worksOffline(page);
  await savedGames(page).click();
  assert.deepEqual(await handIn(page), hand);

  // This page has fetched none of its version's screens or workers yet.
  await savedGames(old).click();
  assert.deepEqual(await handIn(old), hand);
  await old.close();

  await goHome(page);
  await eventually(async () => {
    await page.reload();
    await worksOffline(page);
    return (await page.evaluate(() => caches.keys())).length === 2;
  });
  await copy.reload();
  await sees(copy, /\. No account/);
  await gameUnderWay(copy);
  await goHome(copy);
  await savedGames(copy).first().waitFor();
  assert.equal(await savedGames(copy).count(), 1);
});
