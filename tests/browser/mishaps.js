// What befalls a screen at a rough table. Each screen has a line of its own to the server.
import { eventually } from "../support/server.js";
import { doubleTap, spotOf } from "./fingers.js";
import { device } from "./harness.js";
import { openLine } from "./line.js";

/** Runs in the page: reports each result that is drawn. */
function reportResults() {
  const seen = new WeakSet();
  new MutationObserver(() => {
    for (const result of document.querySelectorAll(".verdict h2, .recap p")) {
      if (!seen.has(result)) window.resultDrawn(result.textContent);
      seen.add(result);
    }
  }).observe(document, { childList: true, subtree: true });
}

export class Screen {
  /** The newest state that has reached the page. */
  heard = null;
  /** Each person that the room has taken it for. */
  identities = new Set();
  results = [];

  /** It comes by way of the home page, so that Back leads somewhere. */
  static async open(test, server, path, name, options) {
    const line = await openLine(test, server);
    const screen = new Screen(name, line, await device(test, `${line.url}/`, options));
    await screen.page.exposeFunction("resultDrawn", (words) => screen.results.push(words));
    await screen.page.addInitScript(reportResults);
    await screen.page.goto(`${line.url}/${path}`);
    return screen;
  }

  constructor(name, line, page) {
    Object.assign(this, { name, line, page });
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        const message = JSON.parse(payload);
        if (message.type !== "state") return;
        this.heard = message;
        if (message.you) this.identities.add(message.you);
      }),
    );
  }

  catchUp({ version }) {
    return eventually(() => this.heard?.version >= version, `${this.name} to hear of version ${version}`);
  }

  async #comeBack(trip) {
    this.heard = null;
    await trip();
    await this.catchUp({ version: 0 });
  }

  reload() {
    return this.#comeBack(() => this.page.reload());
  }

  backAndForth() {
    return this.#comeBack(async () => {
      await this.page.goBack();
      await this.page.locator(".home-games").waitFor();
      await this.page.goForward();
    });
  }

  reconnect() {
    return this.#comeBack(() => {
      this.line.cut();
      this.line.mend();
    });
  }
}

/** Taps `target` just after the line has failed, and again a while later if it is still there. */
async function tapImpatiently(target, failLine) {
  const page = target.page();
  const { x, y } = await spotOf(target);
  const element = await target.elementHandle();
  failLine();
  await page.touchscreen.tap(x, y);
  await page.locator(".tap-shield").first().waitFor({ state: "detached" });
  const stillThere = (element, { x, y }) => element.contains(document.elementFromPoint(x, y));
  if (await element.evaluate(stillThere, { x, y })) await page.touchscreen.tap(x, y);
}

/** Ways to press a button. `aim` leads up to it and gives it, and `done` waits until the room has acted. */
export const MISHAPS = {
  "double-taps": async (screen, aim) => doubleTap(await aim()),
  "double-taps around the answer": async (screen, aim, done) =>
    doubleTap(await aim(), async () => screen.catchUp(await done())),
  "reloads first": async (screen, aim) => {
    await screen.reload();
    await (await aim()).tap();
  },
  "goes back first": async (screen, aim) => {
    await screen.backAndForth();
    await (await aim()).tap();
  },
  "loses the answer": async (screen, aim, done) => {
    await tapImpatiently(await aim(), () => screen.line.deafen());
    await done();
    await screen.reconnect();
  },
  "loses the answer and reloads": async (screen, aim, done) => {
    await tapImpatiently(await aim(), () => screen.line.deafen());
    await done();
    await screen.reload();
  },
  "loses the request": async (screen, aim) => {
    await tapImpatiently(await aim(), () => screen.line.swallow());
    await screen.reconnect();
  },
  "is left hanging": async (screen, aim) => {
    await tapImpatiently(await aim(), () => screen.line.swallow());
    screen.line.mend();
  },
};
