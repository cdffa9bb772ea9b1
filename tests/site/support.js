// A plain file host for build/site, and a player who visits it.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { button, device, PHONE, sees } from "../browser/harness.js";
import { playOneStep } from "../browser/moves.js";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const SITE = join(ROOT, "build/site");

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/**
 * Serves `folders`, by the path that each lies under, until the test ends or `stop` is called. It knows only the oldest
 * types, and lets the browser's own cache keep nothing. Paths that match `missing` are not found, and are `missed`.
 */
export async function fileHost(test, folders = { "/games/divvy/": SITE }) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const under = Object.keys(folders).findLast((path) => pathname.startsWith(path));
    const file = under && join(folders[under], pathname.slice(under.length) || "index.html");
    const content = file && !host.missing?.test(pathname) && (await readFile(file).catch(() => undefined));
    if (!content) host.missed.push(pathname);
    const type = TYPES[extname(file ?? "")] ?? "application/octet-stream";
    response.writeHead(content ? 200 : 404, { "Content-Type": type, "Cache-Control": "no-store" }).end(content || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const stop = () => (server.close(), server.closeAllConnections());
  const host = { origin, url: origin + Object.keys(folders)[0], folders, missed: [], stop };
  test.after(stop);
  return host;
}

/** A phone on the home page, whose bots don't pause. With `secure: false` it is as if on plain HTTP. */
export async function visitor(test, url, options) {
  const page = await device(test, "about:blank", { ...PHONE, secure: true, ...options });
  await page.context().addInitScript(() => {
    if (location.protocol === "http:") localStorage.setItem(`divvy:${new URL(".", location).pathname}:bot-delay`, "0");
  });
  await page.goto(url);
  return page;
}

export async function newTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

export const worksOffline = (page) => sees(page, "Works offline");

export const goHome = (page) => page.getByRole("link", { name: "Divvy home page" }).click();

export const againstBots = (page, title) => button(page.getByRole("region", { name: title }), "Play against bots").click();

export const playDownTo = (page, cardsLeft) => page.waitForFunction(playOneStep, cardsLeft, { polling: 50 });

export const playToTheEnd = (page) => playDownTo(page, null);
