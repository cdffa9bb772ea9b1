import { pauseAfter, type Refusal, requestOnce } from "../app/api";
import { urlOf } from "../app/router";
import { type Line, site } from "../app/site";
import type { ClientMessage, Refused, ServerMessage } from "./protocol";

/** No try at connecting waits longer, so a network that works again is in use within ten seconds. */
const CONNECT_MS = 6000;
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
  private socket?: Line;
  /** Kept open until its successor has settled, so that the player never shows as away in between. */
  private retired?: Line;
  private attempt = 0;
  private failures = 0;
  /** The last connection went silent, or never opened. */
  private inDoubt = false;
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

  /** Gives this connection up, and tries another after a pause that grows, less the time `waited` in vain. */
  fail(refusal?: Refused, waited = 0): void {
    if (refusal && isGone(refusal)) return this.listener.gone(refusal.code);
    const failures = this.failures++;
    this.replace(failures ? Math.max(0, pauseAfter(failures) - waited) : 0, refusal);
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
    this.after(pause, () => (this.inDoubt ? void this.probe() : this.open()));
    this.listener.lost(refusal);
  }

  /** Silence has been pause enough. */
  private timeOut() {
    this.inDoubt = true;
    this.replace(0);
  }

  /**
   * Asks over HTTP first, since a WebSocket that fails does harm. Browsers delay the next for longer each time, and in
   * Firefox an unanswered handshake keeps one of the six connections to a host for minutes, even once it is closed.
   */
  private async probe() {
    const { attempt } = this;
    const asked = Date.now();
    const refusal = await requestOnce(`api/rooms/${this.code}`, { patience: CONNECT_MS }).then(
      () => undefined,
      (refusal: Refusal) => refusal,
    );
    if (attempt !== this.attempt) return;
    if (refusal) this.fail(refusal, Date.now() - asked);
    else this.open();
  }

  private open() {
    this.inDoubt = true;
    const socket = site?.connect(this.code) ?? new WebSocket(urlOf(`r/${this.code}/ws`).replace(/^http/, "ws"));
    this.socket = socket;
    const current = () => socket === this.socket;
    this.after(CONNECT_MS, () => this.timeOut());
    socket.onopen = () => {
      if (!current()) return;
      this.inDoubt = false;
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
