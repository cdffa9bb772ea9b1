// What a client has asked of its room and not yet had answered. Each is sent again with the same id until it is, and
// the room does it once.
import { isCrowded, pauseAfter } from "../app/api";
import type { ClientMessage, Refused, ServerMessage } from "./protocol";
import { randomText } from "./seats";

/** A message as a page writes it. It gets its id here. */
export type Order = ClientMessage | Omit<Extract<ClientMessage, { type: "move" }>, "id">;

export interface Answer {
  refused?: Refused;
  /** The message that a `hint`, an `export` or `plots` asked for. */
  reply?: ServerMessage;
}

interface OpenRequest {
  message: Order;
  /** The game that was on the table. */
  round: string;
  askedAt: number;
  refusals: number;
  timer?: number;
  resolve: (answer: Answer) => void;
}

const ANSWER_MS = 8000;
const MOST_REFUSALS = 3;
/** After this, a player no longer expects a button to take effect. A move is judged by its decision instead. */
const SHELF_LIFE_MS = 2 * 60_000;
const STALE: Refused = { code: "stale", message: "" };

/** These mean something else in the next game. */
const FOR_ONE_ROUND = ["move", "ready", "hint", "start", "rehearse", "shuffle", "pause", "end", "lobby", "stand_in", "sit_out"];
/** These begin the next game themselves, so that game is their answer. */
const DEALING = ["start", "rehearse"];
/** These are answered by a message of their own type, in the order in which they were asked. */
const QUESTIONS = ["export", "plots"];

export class Requests {
  private readonly open = new Map<string, OpenRequest>();

  /** `unanswered` is called when the connection seems to have swallowed one. */
  constructor(
    private readonly send: (message: ClientMessage) => void,
    private readonly unanswered: () => void,
  ) {}

  ask(message: Order, round: string): Promise<Answer> {
    return new Promise((resolve) => {
      const id = randomText(8);
      const request = { message, round, askedAt: Date.now(), refusals: 0, resolve };
      this.open.set(id, request);
      this.post(id, request);
    });
  }

  has(type: string, move?: string): boolean {
    return [...this.open.values()].some(
      ({ message }) => message.type === type && (message.type !== "move" || message.move === move),
    );
  }

  /** Takes an `ack`, an `error` with an id, or the reply to a question. */
  hear(message: ServerMessage): void {
    if (message.type === "hint") return this.finishAll({ reply: message }, ["hint"]);
    if (QUESTIONS.includes(message.type)) {
      const [oldest] = [...this.open].find(([, request]) => request.message.type === message.type) ?? [];
      return oldest === undefined ? undefined : this.finish(oldest, { reply: message });
    }
    if (message.type !== "ack" && message.type !== "error") return;
    const { id = "" } = message;
    const request = this.open.get(id);
    if (!request) return;
    clearTimeout(request.timer);
    if (message.type === "ack") {
      // A hint takes thought, so it comes after its ack.
      if (request.message.type !== "hint") this.finish(id, {});
    } else if (isCrowded(message) && request.refusals++ < MOST_REFUSALS) {
      request.timer = setTimeout(() => this.post(id, request), pauseAfter(request.refusals));
    } else {
      this.finish(id, { refused: message });
    }
  }

  /** The connection is lost: nothing is sent or waited for until `repeat`. */
  hold(): void {
    for (const { timer } of this.open.values()) clearTimeout(timer);
  }

  /** On a new connection, where `round` is now on the table. */
  repeat(round: string): void {
    for (const [id, request] of this.open) {
      const { type } = request.message;
      const overtaken = request.round !== round && FOR_ONE_ROUND.includes(type);
      const old = type !== "move" && Date.now() - request.askedAt > SHELF_LIFE_MS;
      if (overtaken && DEALING.includes(type)) this.finish(id, {});
      else if (overtaken || old) this.finish(id, { refused: STALE });
      else this.post(id, request);
    }
  }

  /** All, or those of some types. */
  finishAll(answer: Answer, types?: string[]): void {
    for (const [id, { message }] of this.open) if (!types || types.includes(message.type)) this.finish(id, answer);
  }

  private post(id: string, request: OpenRequest) {
    request.timer = setTimeout(this.unanswered, ANSWER_MS);
    this.send({ ...request.message, id, once: true });
  }

  private finish(id: string, answer: Answer) {
    const request = this.open.get(id);
    this.open.delete(id);
    clearTimeout(request?.timer);
    request?.resolve(answer);
  }
}
