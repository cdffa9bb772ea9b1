// The client's TypeScript, run under Node in as much of a browser as its logic needs. The test drives the clock and
// the network.
import { webcrypto } from "node:crypto";
import { setImmediate as settle } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

class Clock {
  now = 0;
  #timers = new Map();
  #lastId = 0;

  setTimeout = (action, delay = 0) => {
    this.#timers.set(++this.#lastId, { action, due: this.now + delay });
    return this.#lastId;
  };

  clearTimeout = (id) => this.#timers.delete(id);

  /** Runs the timers that fall due, each with the promises that it settles. */
  async pass(ms) {
    const end = this.now + ms;
    for (;;) {
      await settle();
      const [id, timer] = [...this.#timers].sort(([, one], [, other]) => one.due - other.due)[0] ?? [];
      if (!timer || timer.due > end) return void (this.now = end);
      this.now = timer.due;
      this.#timers.delete(id);
      timer.action();
    }
  }
}

class Socket {
  readyState = 0;
  sent = [];

  send = (text) => this.sent.push(JSON.parse(text));
  close = () => (this.readyState = 3);
  hear = (...messages) => messages.forEach((message) => this.onmessage({ data: JSON.stringify(message) }));

  open() {
    this.readyState = 1;
    this.onopen();
    return this;
  }
}

const blocked = () => {
  throw new Error("storage is blocked");
};

/**
 * Bundles modules of web/src, and returns a function that opens a page with all their exports. Pages that are given
 * the same `storage` (a Map, or null if it is blocked) are tabs of one browser, and the same `tab` makes it a reload.
 */
export function pagesWith(...modules) {
  const resolveDir = fileURLToPath(new URL("../../web/src", import.meta.url));
  const contents = modules.map((module) => `export * from "./${module}";`).join("");
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir },
    loader: { ".css": "empty" },
    bundle: true,
    globalName: "page",
    write: false,
  }).outputFiles;

  return ({ storage = new Map(), tab = { state: null }, fetch = () => new Promise(() => {}) } = {}) => {
    const clock = new Clock();
    const sockets = [];
    const events = { addEventListener() {}, removeEventListener() {} };
    const globals = {
      ...events,
      fetch,
      window: events,
      document: { ...events, baseURI: "http://divvy.test/", querySelector: () => null },
      location: new URL("http://divvy.test/"),
      navigator: { languages: ["en"], language: "en" },
      matchMedia: () => ({ matches: false }),
      history: Object.assign(tab, { replaceState: (state) => (tab.state = structuredClone(state)) }),
      localStorage: storage
        ? { getItem: (key) => storage.get(key) ?? null, setItem: (key, value) => storage.set(key, value) }
        : { getItem: blocked, setItem: blocked },
      crypto: webcrypto,
      setTimeout: clock.setTimeout,
      clearTimeout: clock.clearTimeout,
      Date: { now: () => clock.now },
      WebSocket: class extends Socket {
        static OPEN = 1;
        constructor() {
          sockets.push(super());
        }
      },
    };
    const exports = new Function(...Object.keys(globals), `${text}; return page;`)(...Object.values(globals));
    return { ...exports, clock, sockets, storage, tab };
  };
}

/** The exports of these modules, for logic that needs no browser. */
export const load = (...modules) => pagesWith(...modules)();
