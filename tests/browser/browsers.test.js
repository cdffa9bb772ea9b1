// The client asks for nothing that the browsers of web/browsers.json lack, and older ones are told so.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

import ts from "typescript";

import { BROWSERS, newInterfaces, newStyles, newSyntax } from "../support/compat.js";
import { scratch } from "../support/divvy.js";
import { startServer } from "../support/server.js";
import { device, sees, TV } from "./harness.js";

const WEB = fileURLToPath(new URL("../../web/", import.meta.url));
const CONFIG = ts.getParsedCommandLineOfConfigFile(join(WEB, "tsconfig.json"), {}, ts.sys);

/** By web/src/browsers/polyfills.ts. */
const POLYFILLED = [
  /\.Array\.(at|flat|flatMap)$/,
  /\.Object\.(fromEntries|hasOwn)$/,
  /\.String\.(matchAll|replaceAll)$/,
  /\.(Promise\.allSettled|globalThis|queueMicrotask)$/,
  /\.Intl\.ListFormat(\.format)?$/,
];

/** These files ask whether the feature is there, or run only where it is. */
const ASKED_FOR = {
  "Avatar.tsx": /Segment/,
  "FullScreenButton.tsx": /fullscreen/i,
  "Invite.tsx": /Navigator\.share/,
  "useWakeLock.ts": /wakeLock/i,
  "flexGaps.ts": /computedStyleMap|StylePropertyMap/,
  "core.ts": /encodeInto/, // the engine, which needs WebAssembly with SIMD
};

/** A browser that skips these loses only polish. */
const POLISH = [
  /\.properties\.(accent-color|color-scheme|scroll-margin-bottom|text-underline-offset|text-wrap)\b/,
  /\.properties\.-webkit-tap-highlight-color$/,
  /\.properties\.appearance\b/, // esbuild adds -webkit-appearance
  /\.media\.(forced-colors|prefers-reduced-motion)$/,
  /\.selectors\.focus-visible$/,
  /\.repeating-conic-gradient$/,
];

const unless = (excuses, found) => found.filter(([feature]) => !excuses.some((excuse) => excuse.test(feature)));

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

/** Every file that the page names, and that those name in turn, as [name, text]. */
async function servedAssets() {
  const assets = new Map();
  const texts = [(await server.get("/tv")).text];
  for (const text of texts)
    for (const [name] of text.matchAll(/[\w-]+-[A-Z\d]{8}\.(js|css)/g)) {
      if (assets.has(name)) continue;
      assets.set(name, (await server.get(`/assets/${name}`)).text);
      texts.push(assets.get(name));
    }
  return [...assets];
}

test("the scripts that are served have no syntax that is too new", async () => {
  const scripts = (await servedAssets()).filter(([name]) => name.endsWith(".js"));
  assert.ok(scripts.length > 4);
  for (const [name, script] of scripts) assert.deepEqual(newSyntax(script), [], name);
});

test("the styles that are served have a fallback for all that is too new", async () => {
  const sheets = (await servedAssets()).filter(([name]) => name.endsWith(".css"));
  assert.equal(sheets.length, 2);
  for (const [name, sheet] of sheets) assert.deepEqual(unless(POLISH, newStyles(sheet)), [], name);
});

test("the client calls no built-in and no part of the DOM that is too new", () => {
  const found = unless(POLYFILLED, newInterfaces(ts.createProgram(CONFIG.fileNames, CONFIG.options)));
  const unasked = found.filter(([feature, file]) => !ASKED_FOR[file.split("/").pop()]?.test(feature));
  assert.deepEqual(
    unasked.map(([feature, file]) => `${relative(WEB, file)}: ${feature}`),
    [],
  );
});

test("the checks tell what is too new from what is not", () => {
  assert.notDeepEqual(newSyntax("f(a?.b)"), []);
  for (const sheet of [
    "a{inset:0}",
    "a{width:100cqw}",
    "a{height:1dvh}",
    "a:is(b){top:0}",
    "a{top:0;top:min(1px,var(--b))}",
    "a{--b:1px;--b:max(1px,2px)}",
    "@supports (top:min(1px,2px)){a{aspect-ratio:1}}",
  ])
    assert.notDeepEqual(newStyles(sheet), [], sheet);
  assert.deepEqual(newStyles("a{top:0;top:min(1px,1vw)}@supports (top:max(1px,2px)){a{--b:max(1px,1vw)}}"), []);

  const sample = join(scratch(), "sample.ts");
  writeFileSync(
    sample,
    "({ at: 1 }).at; [1].at(0); document.body.replaceChildren(); AbortSignal.timeout(1); structuredClone(1);",
  );
  assert.deepEqual(
    newInterfaces(ts.createProgram([sample], CONFIG.options)).map(([feature]) => feature),
    [
      "javascript.builtins.Array.at",
      "api.Element.replaceChildren",
      "api.AbortSignal.timeout_static",
      "api.structuredClone",
    ],
  );
});

const NEEDS = `Chromium ${BROWSERS.chrome}, Firefox ${BROWSERS.firefox} or Safari ${BROWSERS.safari}`;

test("the manual names the same browsers", () => {
  assert.ok(readFileSync(join(WEB, "../docs/playing.md"), "utf8").includes(NEEDS));
});

test("a browser in which the client can't run is told so, and no other is", async (t) => {
  const message = (page) => page.getByText(NEEDS).first();
  const today = await device(t, `${server.url}/tv`, TV);
  await sees(today, "Play on a TV");
  assert.equal(await message(today).isVisible(), false);

  const scriptless = await device(t, `${server.url}/tv`, { ...TV, javaScriptEnabled: false });
  assert.ok(await message(scriptless).isVisible());

  // To the page, a module that it can't parse is one that does nothing.
  await today.route(/main-.*\.js/, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await today.reload();
  assert.ok(await message(today).isVisible());

  const chromium67 = await device(t, "about:blank", TV);
  await chromium67.addInitScript(() => (CSS.supports = () => false));
  await chromium67.goto(`${server.url}/tv`);
  assert.ok(await message(chromium67).isVisible());
  assert.equal(await chromium67.locator("#app").isVisible(), false);
});
