// The WebAssembly engine under Node, behind the methods of a test's server. `make engine` builds it.
import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";

import { buildSync } from "esbuild";
import WebSocket from "ws";

import { Client } from "./client.js";
import { ROOT, scratch } from "./divvy.js";
import { checkExchange } from "./schema.js";

export const WASM = readFileSync(join(ROOT, "build/engine/engine.wasm"));
export const module = await WebAssembly.compile(WASM);

const bundle = join(scratch(), "engine.mjs");
buildSync({
  stdin: {
    contents: ["engine", "core", "job", "simd"].map((name) => `export * from "./${name}";`).join(""),
    resolveDir: join(ROOT, "web/src/engine"),
  },
  bundle: true,
  format: "esm",
  outfile: bundle,
});
const wrapper = await import(pathToFileURL(bundle));
export const { hasSimd, runJob } = wrapper;

const core = await wrapper.Core.start(module);

/** The record of a seeded game: see wasm_simulate. */
export function simulate(request) {
  const record = core.lend(JSON.stringify(request), (at, length) => core.ask((exports) => exports.simulate(at, length)));
  assert.equal(core.answer.status, 200, record);
  return JSON.parse(record);
}

const HELPER = `
  const { parentPort, workerData } = require("node:worker_threads");
  parentPort.on("message", async (order) => (await import(workerData)).runJob(order, (news) => parentPort.postMessage(news)));`;

function startHelper() {
  const worker = new Worker(HELPER, { eval: true, workerData: String(pathToFileURL(bundle)) });
  const helper = { postMessage: (order) => worker.postMessage(order), terminate: () => void worker.terminate() };
  worker.on("message", (data) => helper.onmessage({ data })).on("error", (error) => helper.onerror(error));
  return helper;
}

/** A browser's storage. A test may set `full` or `unreadable`. */
export class Store {
  rooms = new Map();
  games = new Map();

  async readRoom(code) {
    if (this.unreadable) throw new Error("unreadable");
    return this.rooms.get(code);
  }

  async readGame(id) {
    return this.games.get(id);
  }

  async save(code, { kind, text, games }) {
    await new Promise(setImmediate);
    if (this.full) throw new Error("full");
    this.rooms.set(code, (kind === "append" ? this.rooms.get(code) : "") + text);
    for (const { id, record } of games) this.games.set(id, record);
  }
}

/** As much of a WebSocket as a Client uses. */
class Socket extends EventEmitter {
  constructor(engine, code) {
    super();
    this.connection = engine.connect(code, { message: (text) => this.emit("message", text), closed: (why) => this.close(why) });
  }

  send(text) {
    this.connection.send(text);
  }

  close(why = 1000) {
    this.connection.close();
    this.readyState = WebSocket.CLOSED;
    this.emit("close", why);
  }
}

/** Its connections close after the `test`. */
export async function startEngine({ test, store = new Store(), botDelay = 0 } = {}) {
  const engine = await wrapper.startEngine(module, { store, botDelay, startHelper });

  async function request(method, path, body) {
    const sent = typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body;
    const { status, type, body: bytes } = await engine.request(method, path, sent);
    const text = String(Buffer.from(bytes));
    const json = type === "application/json" ? JSON.parse(text) : undefined;
    if (json) checkExchange(`http://engine.test${path}`, body, status, json);
    return { status, type, text, json };
  }

  function connect(code) {
    const client = new Client(new Socket(engine, code));
    test.after(() => client.close());
    return client;
  }

  return {
    store,
    connect,
    release: engine.release,
    request: engine.request,
    get: (path) => request("GET", path),
    post: (path, body) => request("POST", path, body),
    join: (code, who) => connect(code).join(who),
  };
}
