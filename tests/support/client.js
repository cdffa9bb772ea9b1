// One WebSocket to a room.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";

import WebSocket from "ws";

import { check, checkMessage } from "./schema.js";

const PATIENCE = 30_000;

export class Client {
  /** All that has come, in order. */
  messages = [];
  state = null;
  #read = new Set();
  #sent = new Map();
  #news = new EventEmitter().setMaxListeners(0);

  static async open(url, options) {
    const client = new Client(new WebSocket(url.replace(/^http/, "ws"), options));
    await once(client.socket, "open");
    return client;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on("error", () => {}); // "close" follows
    socket.on("message", (bytes) => {
      const message = JSON.parse(bytes);
      checkMessage(message);
      // What was sent counts only once it is accepted, since tests send wrong things on purpose.
      if (message.type === "ack" && this.#sent.has(message.id)) check("ClientMessage", this.#sent.get(message.id));
      this.messages.push(message);
      if (message.type === "state") this.state = message;
      this.#news.emit("news");
    });
    /** Resolves to the close code. */
    this.closed = new Promise((resolve) => socket.on("close", resolve));
    this.closed.then(() => this.#news.emit("news"));
  }

  async #wait(question, what) {
    for (;;) {
      const answer = question();
      if (answer) return answer;
      const failure = (why) =>
        new Error(`${why} before ${what}; last came ${JSON.stringify(this.messages.at(-1))}`);
      if (this.socket.readyState === WebSocket.CLOSED)
        throw Object.assign(failure("closed"), { closed: true });
      await once(this.#news, "news", { signal: AbortSignal.timeout(PATIENCE) }).catch(() => {
        throw failure("time ran out");
      });
    }
  }

  send(message) {
    this.#sent.set(message.id, message);
    this.socket.send(JSON.stringify(message));
  }

  /** The first message of a type, or that passes a test, that no earlier call has returned. */
  async next(wanted) {
    const fits = typeof wanted === "string" ? (message) => message.type === wanted : wanted;
    return this.#wait(() => {
      const found = this.messages.find((message) => !this.#read.has(message) && fits(message));
      if (found) this.#read.add(found);
      return found;
    }, wanted);
  }

  /** The latest state, once it passes the test. */
  until(test) {
    return this.#wait(() => this.state && test(this.state) && this.state, test);
  }

  /** Returns the ack or the error. */
  ask({ id = randomUUID(), ...message }) {
    this.send({ id, ...message });
    return this.next((answer) => answer.id === id);
  }

  async must(message) {
    const answer = await this.ask(message);
    assert.equal(answer.type, "ack", answer.message);
  }

  /** `who` is a name, or { token }. */
  async join(who) {
    this.send({ type: "join", ...(typeof who === "string" ? { name: who } : { token: who.token }) });
    const answer = await this.next(({ type }) => type === "welcome" || type === "error");
    assert.equal(answer.type, "welcome", answer.message);
    this.token = answer.token;
    await this.until(() => true);
    return this;
  }

  move(move, id) {
    return this.ask({ type: "move", move, id });
  }

  /** Makes the first legal move of a game with turns until it is over. */
  async playOut() {
    while (!(await this.until(({ view }) => view?.over || view?.legal.length)).view.over)
      await this.must({ type: "move", move: this.state.view.legal[0] });
    return this.state;
  }

  close() {
    this.socket.close();
    return this.closed;
  }

  /** As when the line breaks. */
  drop() {
    this.socket.terminate();
  }
}
