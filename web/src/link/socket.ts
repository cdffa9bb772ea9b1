import { api, Refusal } from "../app/api";
import { urlOf } from "../app/router";
import type { Incoming, Outgoing, Refused } from "./protocol";

const HEARTBEAT_MS = 5000;
const RETRY_MS = [0, 500, 1000, 2000, 3000];

export const isGone = ({ code }: Refused) => code === "no_such_room" || code === "expired";

interface Listener {
  opened(): void;
  heard(message: Incoming): void;
  /** A new connection is on its way. `refusal` is what the server had against the last. */
  lost(refusal?: Refused): void;
  /** There is no such room, so nothing more is tried. */
  gone(code: string): void;
}

/** A WebSocket to a room that notices when it has gone silent, and replaces itself. */
export class RoomSocket {
  private socket?: WebSocket;
  /** Kept open until its successor has settled, so that the player never shows as away in between. */
  private retired?: WebSocket;
  private attempt = 0;
  private failures = 0;
  private silentBeats = 0;
  private retry?: number;
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
  private readonly watching = new AbortController();

  constructor(
    private readonly code: string,
    private readonly listener: Listener,
  ) {
    // A phone that slept or changed networks holds a socket that looks open and is dead.
    const { signal } = this.watching;
    document.addEventListener("visibilitychange", () => document.hidden || this.renew(), { signal });
    addEventListener("online", () => this.renew(), { signal });
    addEventListener("offline", () => this.renew(), { signal });
    void this.connect(true);
  }

  send(message: Outgoing): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** The room has let this connection in. */
  settle(): void {
    this.failures = 0;
    this.retired?.close();
    this.retired = undefined;
  }

  /** Starts again on a new connection, at once. */
  renew(): void {
    this.failures = 0;
    this.fail();
  }

  close(): void {
    this.retire();
    this.retired?.close();
    clearInterval(this.heartbeat);
    this.watching.abort();
  }

  /** Gives this connection up, and tries another after a pause that grows. */
  fail(refusal?: Refused): void {
    this.retire();
    this.listener.lost(refusal);
    // Spread out, so that a class does not come back in one instant.
    const pause = (RETRY_MS[this.failures] ?? HEARTBEAT_MS) * (0.5 + Math.random() / 2);
    const askFirst = this.failures++ > 0;
    this.silentBeats = 0;
    this.retry = setTimeout(() => void this.connect(askFirst), pause);
  }

  private retire() {
    this.attempt++;
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.retired?.close();
    this.retired = this.socket;
    this.socket = undefined;
  }

  /** A browser hides why a WebSocket was refused, so `askFirst` asks for the room over HTTP. */
  private async connect(askFirst: boolean) {
    const attempt = this.attempt;
    const current = () => attempt === this.attempt;
    this.silentBeats = 0;
    const answer = askFirst && (await api(`api/rooms/${this.code}`).catch((error: unknown) => error));
    if (!current()) return;
    if (answer instanceof Refusal) return isGone(answer) ? this.listener.gone(answer.code) : this.fail(answer);

    const socket = (this.socket = new WebSocket(urlOf(`r/${this.code}/ws`).replace(/^http/, "ws")));
    socket.onopen = () => current() && this.listener.opened();
    socket.onclose = () => current() && this.fail();
    socket.onmessage = (event: MessageEvent<string>) => {
      if (!current()) return;
      this.silentBeats = 0;
      this.listener.heard(JSON.parse(event.data) as Incoming);
    };
  }

  private beat() {
    // A connection that is still being made gets longer than one that only has to answer.
    const patience = this.socket?.readyState === WebSocket.OPEN ? 1 : 3;
    if (this.silentBeats++ >= patience) this.fail();
    else this.send({ type: "ping" });
  }
}
