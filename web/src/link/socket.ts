import { pauseAfter, type Refusal, requestOnce } from "../app/api";
import { urlOf } from "../app/router";
import type { ClientMessage, Refused, ServerMessage } from "./protocol";

// No wait is longer than these, so a network that works again is in use within ten seconds.
const PROBE_MS = 2500;
const HANDSHAKE_MS = 6000;
/** After this much silence the server is pinged, and after as much again the connection is given up. */
const SILENCE_MS = 5000;

export const isGone = ({ code }: { code: string }) => ["no_such_room", "expired", "deleted"].includes(code);

interface Listener {
  opened(): void;
  heard(message: ServerMessage): void;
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
  private timer?: number;
  private readonly onDeviceChange = ({ type }: Event) =>
    (type === "visibilitychange" && document.hidden) || this.renew();

  constructor(
    private readonly code: string,
    private readonly listener: Listener,
  ) {
    this.followDevice("addEventListener");
    this.open();
  }

  send(message: ClientMessage): void {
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
    this.followDevice("removeEventListener");
  }

  /** Gives this connection up, and tries another after a pause that grows. */
  fail(refusal?: Refused): void {
    if (refusal && isGone(refusal)) return this.listener.gone(refusal.code);
    const failures = this.failures++;
    this.replace(failures ? pauseAfter(failures) : 0, refusal);
  }

  /** A phone that slept or changed networks holds a socket that looks open and is dead. */
  private followDevice(how: "addEventListener" | "removeEventListener") {
    document[how]("visibilitychange", this.onDeviceChange);
    window[how]("online", this.onDeviceChange);
    window[how]("offline", this.onDeviceChange);
  }

  /** There is one thing to wait for at a time. */
  private after(ms: number, then: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }

  private retire() {
    this.attempt++;
    clearTimeout(this.timer);
    if (this.socket?.readyState === WebSocket.OPEN) {
      this.retired?.close();
      this.retired = this.socket;
    } else {
      // A browser shakes hands with a host one socket at a time, so this one would hold up the next.
      this.socket?.close();
    }
    this.socket = undefined;
  }

  private replace(pause: number, refusal?: Refused) {
    this.retire();
    this.after(pause, () => (this.failures > 1 ? void this.probe() : this.open()));
    this.listener.lost(refusal);
  }

  /** Silence has been pause enough. */
  private timeOut() {
    this.failures++;
    this.replace(0);
  }

  /**
   * Browsers delay a WebSocket for longer after each one that failed, so a server that is down is asked over HTTP.
   * No answer says nothing about the WebSocket: the request may have been queued behind others that hang.
   */
  private async probe() {
    const { attempt } = this;
    this.after(PROBE_MS, () => this.open());
    const refusal = await requestOnce(`api/rooms/${this.code}`, { patience: PROBE_MS }).then(
      () => undefined,
      (refusal: Refusal) => refusal,
    );
    if (attempt !== this.attempt) return;
    if (refusal) this.fail(refusal);
    else this.open();
  }

  private open() {
    this.attempt++;
    const socket = (this.socket = new WebSocket(urlOf(`r/${this.code}/ws`).replace(/^http/, "ws")));
    const current = () => socket === this.socket;
    this.after(HANDSHAKE_MS, () => this.timeOut());
    socket.onopen = () => {
      if (!current()) return;
      this.after(SILENCE_MS, () => this.timeOut());
      this.listener.opened();
    };
    socket.onclose = () => current() && this.fail();
    socket.onmessage = (event: MessageEvent<string>) => {
      if (!current()) return;
      this.after(SILENCE_MS, () => this.ping());
      this.listener.heard(JSON.parse(event.data) as ServerMessage);
    };
  }

  private ping() {
    this.send({ type: "ping" });
    this.after(SILENCE_MS, () => this.timeOut());
  }
}
