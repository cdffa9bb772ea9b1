// Real browsers for the tests: $CHROMIUM, or the one on PATH. With $SHOTS set to a folder, every screen that is
// checked is also saved there, in both themes.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const TV = { viewport: { width: 1920, height: 1080 } };

/** A name for 127.0.0.1 that the browser does not trust as it does localhost. */
export const LAN_NAME = "divvy.test";
export const PATIENCE = 90_000;

export function findProgram(setting, ...names) {
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const program = process.env[setting] ?? paths.find(existsSync);
  assert.ok(program, `${names[0]} is not on PATH: install it, or set ${setting}`);
  return program;
}

// This list takes the place of Playwright's, so it repeats what that keeps off the network and out of the way.
const UNWANTED_FEATURES = [
  ...["MediaRouter", "DialMediaRouteProvider", "HttpsUpgrades", "Translate", "LensOverlay", "GlobalMediaControls"],
  ...["AcceptCHFrame", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"],
  ...["ThirdPartyStoragePartitioning", "AutoDeElevate", "RenderDocument"],
  // Without these hidden pages, a new window costs about half as much.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"],
];

export const launchChromium = () =>
  chromium.launch({
    executablePath: findProgram("CHROMIUM", "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-proxy-server",
      `--disable-features=${UNWANTED_FEATURES}`,
      `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });

let launching;
after(async () => (await launching)?.close());

/** Runs in the page. Tests are served from loopback, where a browser offers more than it does on a LAN. */
function takeAwaySecureFeatures() {
  delete Crypto.prototype.randomUUID;
  delete Crypto.prototype.subtle;
  for (const feature of ["clipboard", "wakeLock", "serviceWorker", "share"]) delete Navigator.prototype[feature];
}

/**
 * A page in a browser profile of its own, which lasts until the test ends. `options` are Playwright's for a context:
 * PHONE, DESKTOP or TV, and `locale`, `colorScheme` or `reducedMotion` (which is on unless "no-preference").
 * With `secure`, the page keeps what a browser offers only over HTTPS, such as service workers.
 * The test fails if the page throws, breaks its content policy or asks another host for anything.
 */
export async function device(test, url, { secure = false, ...options } = PHONE) {
  const browser = await (launching ??= launchChromium());
  const context = await browser.newContext({
    locale: "en-GB",
    colorScheme: "dark",
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE);
  if (!secure) await context.addInitScript(takeAwaySecureFeatures);

  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (line) => {
    const aboutTheNetwork = /^(Failed to load resource|WebSocket connection|The Cross-Origin-Opener-Policy)/.test(
      line.text(),
    );
    if (line.type() === "error" && !aboutTheNetwork) faults.push(line.text());
  });
  context.on("request", (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith("http") && !["127.0.0.1", LAN_NAME].includes(hostname))
      faults.push(`asked for ${request.url()}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });

  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });

/** Waits for words that can be seen. */
export const sees = (scope, words) =>
  scope.getByText(words).and(scope.locator(":not(.sr-only)")).filter({ visible: true }).first().waitFor();

/** Types a name into a room's page, and waits until it is in. */
export async function joinAs(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Take a seat").click();
  await button(page, "Table and players").waitFor();
  return page;
}

export const player = async (test, server, code, name, options) =>
  joinAs(await device(test, `${server.url}/r/${code}`, options), name);

export const television = (test, server, code, options = TV) => device(test, `${server.url}/r/${code}/tv`, options);

/** From now on, collects what is put in the live regions. Returns a function that gives the sentences so far. */
export async function listen(page) {
  await page.evaluate(async () => {
    // What is on the screen already is announced just after the next frame.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    window.announced = [];
    const note = ({ target, addedNodes }) =>
      target.matches?.("[aria-live]") && addedNodes.forEach((node) => window.announced.push(node.textContent));
    new MutationObserver((changes) => changes.forEach(note)).observe(document.body, { childList: true, subtree: true });
  });
  return () => page.evaluate(() => window.announced);
}

async function audit(page, name, theme, axeOptions) {
  await page.emulateMedia({ colorScheme: theme });
  await page.waitForFunction((theme) => document.documentElement.dataset.theme === theme, theme);
  if (process.env.SHOTS)
    await page.screenshot({
      path: join(process.env.SHOTS, `${name}-${theme}.png`),
      fullPage: !(await page.$("dialog[open]")),
    });
  const { violations } = await page.evaluate(
    (options) => window.axe.run({ resultTypes: ["violations"], ...options }),
    axeOptions,
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
  );
  assert.deepEqual(found, [], `${name}, ${theme}`);
}

/** The screen as it stands has no axe violation in either theme, and needs no sideways scrolling. */
export async function checkScreen(page, name) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  await audit(page, name, "light", { runOnly: ["color-contrast", "link-in-text-block"] });
  await audit(page, name, "dark", { rules: { "target-size": { enabled: true } } });
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${name} is ${width} px wide`);
}
