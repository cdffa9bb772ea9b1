// The client's TypeScript, run under Node, for the parts that need no browser.
import { join } from "node:path";

import { build } from "esbuild";

import { ROOT } from "../support/divvy.js";

/** The little of a browser that modules touch as they load. */
const BROWSER = `
  const navigator = { languages: ["en"], language: "en" }, location = new URL("http://127.0.0.1/");
  const document = { baseURI: location.href, querySelector() {} }, matchMedia = () => ({}), addEventListener = () => {};`;

/** The exports of these modules of web/src, bundled together. */
export async function load(...modules) {
  const { outputFiles } = await build({
    stdin: { contents: modules.map((path) => `export * from "./${path}";`).join(""), resolveDir: join(ROOT, "web/src") },
    banner: { js: BROWSER },
    loader: { ".css": "empty" },
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
