// A real `divvy serve` on loopback, and clients that speak its protocol.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";

import { Client } from "./client.js";
import { DIVVY, divvy, scratch } from "./divvy.js";
import { checkExchange } from "./schema.js";

export const FOR_TESTS = ["--bot-delay", "0", "--no-rate-limits"];
const PATIENCE = 60_000;

const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));

/** Asks until the answer is truthy, and returns it. */
export async function eventually(question, what = String(question)) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(20)) {
    const answer = await question();
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for: ${what}`);
}

/** One request, as { status, headers, bytes, text, json }. `options` are node:http's, and `body`. */
export async function http(url, { body, send = request, ...options } = {}) {
  const call = send(url, { method: body === undefined ? "GET" : "POST", agent: false, ...options });
  call.end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
  const [response] = await once(call, "response");
  call.on("error", () => {}); // the server may refuse a body without reading it all
  const bytes = Buffer.concat(await response.toArray());
  const text = String(bytes.length && response.headers["content-encoding"] ? gunzipSync(bytes) : bytes);
  const json = text && response.headers["content-type"] === "application/json" ? JSON.parse(text) : undefined;
  if (json) checkExchange(url, body, response.statusCode, json);
  return { status: response.statusCode, headers: response.headers, bytes, text, json };
}

export class Server {
  output = "";
  log = "";
  #clients = [];

  constructor({ args = FOR_TESTS, data = scratch(), port = 0, program = DIVVY, under = [] }) {
    Object.assign(this, { args, data, port, command: [...under, program] });
  }

  commandLine() {
    return [...this.command, "serve", "--listen", `127.0.0.1:${this.port}`, "--data", this.data, ...this.args];
  }

  /** Also after kill() or stop(): on the same port, with the same data. */
  async start() {
    const [program, ...words] = this.commandLine().map(String);
    const child = (this.child = spawn(program, words));
    running.add(child);
    this.ended = once(child, "close").finally(() => running.delete(child));
    child.stderr.setEncoding("utf8").on("data", (text) => (this.log += text));
    const failed = this.ended.then(() => [null]);
    [this.output] = await Promise.race([once(child.stdout.setEncoding("utf8"), "data"), failed]);
    assert.ok(this.output, `the server did not start:\n${this.log}`);
    this.port = Number(/:(\d+)\//.exec(this.output)[1]);
    this.url = `http://127.0.0.1:${this.port}`;
    return this;
  }

  signal(name) {
    this.child.kill(name);
  }

  async kill() {
    this.signal("SIGKILL");
    await this.ended;
  }

  /** Fails unless the server ends cleanly, which under the sanitizers means with no leak either. */
  async stop() {
    this.signal("SIGTERM");
    const [status, signal] = await this.ended;
    this.#clients.splice(0).forEach((client) => client.drop());
    assert.equal(signal ?? status, 0, this.log.slice(-4000));
  }

  async restart() {
    await this.kill();
    return this.start();
  }

  get(path, options) {
    return http(this.url + path, options);
  }

  post(path, body, options) {
    return http(this.url + path, { body, ...options });
  }

  /** Returns the code. */
  async openRoom(setup = { game: "cant-win" }) {
    const { status, json, text } = await this.post("/api/rooms", setup);
    assert.equal(status, 201, text);
    return json.code;
  }

  /** `options` are those of the ws package. */
  async connect(code, options) {
    const client = await Client.open(`${this.url}/r/${encodeURIComponent(code)}/ws`, options);
    this.#clients.push(client);
    return client;
  }

  /** `who` is a name, or { token }. */
  async join(code, who, options) {
    return (await this.connect(code, options)).join(who);
  }

  /** A started game, as { code, players }. The first player is the host. */
  async table({ people = 3, bots = [], ...setup } = {}) {
    const code = await this.openRoom({ game: "cant-win", ...setup });
    const players = [];
    while (players.length < people) players.push(await this.join(code, `Player ${players.length + 1}`));
    for (const level of bots) await players[0].must({ type: "add_bot", level });
    await players[0].must({ type: "start" });
    await Promise.all(players.map((player) => player.until((state) => state.view)));
    return { code, players };
  }

  /** A class with its teacher present, as { code, token, teacher }. */
  async openClass(tables, setup) {
    const { json: made } = await this.post("/api/rooms", { game: "robbery", tables, ...setup });
    const teacher = await this.connect(made.code);
    await teacher.must({ type: "join", token: made.token });
    return { ...made, teacher };
  }

  logged(pattern) {
    return eventually(() => pattern.exec(this.log), `${pattern} in the log`);
  }

  /** For a server with --metrics. */
  async metric(name) {
    const { text } = await http(/http:\S+\/metrics/.exec(this.output)[0]);
    return Number(
      text
        .split("\n")
        .find((line) => line.startsWith(`${name} `))
        ?.slice(name.length),
    );
  }
}

/** For a server that is not expected to start. */
export const serveOnce = (data, listen = "127.0.0.1:0") =>
  divvy(["serve", "--listen", listen, "--data", data], { timeout: 20_000 });

/** `args` replace FOR_TESTS, and `under` is a command to run it with. With a `test`, the server is stopped after it. */
export async function startServer({ test, ...options } = {}) {
  const server = await new Server(options).start();
  test?.after(() => server.stop());
  return server;
}
