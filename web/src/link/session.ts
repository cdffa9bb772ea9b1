import { Store } from "../app/store";
import type { ChatLine, ClassState, Incoming, Outgoing, Refused, State } from "./protocol";
import { RoomSocket } from "./socket";
import { keepToken, tokenFor } from "./tokens";

const MOST_LINES = 100;
const OFFLINE: Refused = { code: "offline", message: "" };

/** All that the page knows of its room. */
export interface Snapshot {
  /** False from the moment that the connection is in doubt, until the truth has been fetched again. */
  live: boolean;
  /** What keeps this client out for now. */
  obstacle?: Refused;
  /** Why this client is out for good. */
  ended?: string;
  truth?: State | ClassState;
  /** When `truth` came, by performance.now(). Its timers count from then. */
  heardAt: number;
  lines: ChatLine[];
  /** The token that was tried is not one of this room's. */
  tokenRefused?: boolean;
}

export interface Answer {
  refused?: Refused;
  /** The message that a `hint` or an `export` asked for. */
  reply?: Incoming;
}

interface Request extends Answer {
  message: Outgoing;
  round: number | undefined;
  resolve: (answer: Answer) => void;
}

/** A screen that everybody looks at never uses a token, even if its browser holds one. */
export type Role = { kind: "screen"; table?: number } | { kind: "player"; linkToken?: string };

// Not randomUUID, which plain HTTP lacks.
const freshId = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/** One client's stay in a room, across any number of connections. */
export class Session {
  readonly snapshot = new Store<Snapshot>({ live: false, heardAt: 0, lines: [] });
  /** The newest line, as it is said. */
  readonly said = new Store<ChatLine | undefined>(undefined);
  token?: string;
  private readonly requests = new Map<string, Request>();
  private readonly socket: RoomSocket;

  constructor(
    readonly code: string,
    private readonly role: Role,
  ) {
    if (role.kind === "player") this.token = role.linkToken;
    this.socket = new RoomSocket(code, {
      opened: () => this.introduce(),
      heard: (message) => this.hear(message),
      lost: (refusal) => this.lose(refusal),
      gone: (reason) => this.end(reason),
    });
  }

  /** A move is sent again, with the same id, until it is answered. Anything else fails with its connection. */
  ask(message: Outgoing): Promise<Answer> {
    if (!this.snapshot.value.live) return Promise.resolve({ refused: OFFLINE });
    return new Promise((resolve) => {
      const id = freshId();
      this.requests.set(id, { message, round: this.round(), resolve });
      this.socket.send({ ...message, id });
    });
  }

  isPlaying(move: string): boolean {
    return [...this.requests.values()].some(({ message }) => message.move === move);
  }

  /** Takes up the seat that another tab of this browser has taken. */
  followOtherTabs(): void {
    if (this.role.kind === "player" && !this.token && tokenFor(this.code)) this.socket.renew();
  }

  close(): void {
    this.socket.close();
  }

  private round() {
    const { truth } = this.snapshot.value;
    return truth?.type === "state" ? truth.room.round : undefined;
  }

  private update(change: Partial<Snapshot>) {
    this.snapshot.set({ ...this.snapshot.value, ...change });
  }

  private introduce() {
    if (this.role.kind === "screen") return this.socket.send({ type: "watch", table: this.role.table });
    this.token ??= tokenFor(this.code);
    this.socket.send(this.token ? { type: "join", token: this.token } : { type: "watch" });
  }

  private hear(message: Incoming) {
    switch (message.type) {
      case "welcome":
        return keepToken(this.code, (this.token = message.token));
      case "state":
      case "class":
        return this.learn(message);
      case "ack":
        // A hint takes thought, so it comes after its ack.
        return this.requests.get(message.id)?.message.type === "hint" ? undefined : this.answer(message.id);
      case "error":
        return message.id ? this.answer(message.id, message) : this.turnedAway(message);
      case "history":
        return this.update({ lines: message.lines });
      case "chat":
        this.update({ lines: [...this.snapshot.value.lines, message].slice(-MOST_LINES) });
        return this.said.set(message);
      case "hint":
      case "export":
        for (const [id, request] of this.requests) {
          if (request.message.type !== message.type) continue;
          request.reply = message;
          this.answer(id);
        }
        return;
      case "bye":
        return this.end(message.reason);
    }
  }

  private learn(truth: State | ClassState) {
    const wasLive = this.snapshot.value.live;
    this.update({ truth, heardAt: performance.now(), live: true, obstacle: undefined });
    if (wasLive) return;
    this.socket.settle();
    for (const [id, { message, round }] of this.requests) {
      if (round === this.round()) this.socket.send({ ...message, id });
      else this.answer(id, { code: "stale", message: "" });
    }
  }

  private answer(id: string, refused?: Refused) {
    const request = this.requests.get(id);
    this.requests.delete(id);
    request?.resolve({ refused, reply: request.reply });
  }

  private turnedAway(refused: Refused) {
    if (refused.code !== "bad_token") {
      if (!this.snapshot.value.live) this.socket.fail(refused);
      return;
    }
    this.forgetToken();
    this.update({ tokenRefused: true });
    this.introduce();
  }

  private forgetToken() {
    if (this.role.kind === "player" && tokenFor(this.code) === this.token) keepToken(this.code, undefined);
    this.token = undefined;
  }

  private lose(refusal?: Refused) {
    this.update({ live: false, obstacle: refusal ?? this.snapshot.value.obstacle });
    for (const [id, { message }] of this.requests) if (message.type !== "move") this.answer(id, OFFLINE);
  }

  private end(reason: string) {
    this.close();
    this.token ??= tokenFor(this.code);
    this.forgetToken();
    this.update({ live: false, ended: reason });
    for (const id of this.requests.keys()) this.answer(id);
  }
}
