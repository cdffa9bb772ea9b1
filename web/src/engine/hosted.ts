// One room in memory, with what it needs of the world: the store, a timer, time for its bots, and its listeners.
import { read, Refused, refusal } from "./answers";
import type { Core, Owner, Pointer } from "./core";
import type { Answer, Change, Listener, Store } from "./types";

export const CLOSE_REFUSED = 1008;
const CLOSE_RESTARTING = 1012;
export const CLOSE_TRY_LATER = 1013;

const LONGEST_SLEEP_MS = 3_600_000; // setTimeout overflows

/** It never runs backwards. */
const now = () => performance.timeOrigin + performance.now();

export interface Guest {
  send(message: string): void;
  leave(): void;
}

export class Hosted implements Owner {
  private readonly owner: number;
  private room: Pointer = 0;
  private readonly guests = new Map<number, Listener>();
  private games: Change["games"] = [];
  private saving?: Promise<void>;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly core: Core,
    private readonly store: Store,
    readonly code: string,
  ) {
    this.owner = core.owners.add(this);
  }

  /** Answers POST /api/rooms, once the room is stored. */
  async open(body: Uint8Array): Promise<Answer> {
    const { core } = this;
    this.room = core.lend(this.code, (code) => core.lend(body, (at, length) => core.exports.open(this.owner, code, at, length, now())));
    const { answer } = core;
    await this.saving;
    return this.isLost ? refusal(503, "not_saved", "this browser's storage is full or blocked") : answer;
  }

  async restore(): Promise<void> {
    const text = await read(this.store.readRoom(this.code));
    if (text === undefined) throw new Refused(refusal(404, "no_such_room", "this browser has no such room"));
    this.room = this.core.lend(text, (at, length) => this.core.exports.restore(this.owner, at, length, now()));
    if (!this.room) throw new Refused(this.core.answer);
  }

  /** A save failed, and there was nothing to go back to. */
  get isLost(): boolean {
    return this.room !== 0 && this.core.exports.isClosed(this.room) !== 0;
  }

  get isEmpty(): boolean {
    return this.guests.size === 0;
  }

  /** The id of its latest finished game, or "". */
  lastGame(): string {
    return this.core.ask((exports) => exports.lastGame(this.room));
  }

  /** The listener is called during calls into the module. The guest must leave, also once it has been closed. */
  admit(listener: Listener): Guest {
    const { core } = this;
    const socket = core.sockets.add({ send: listener.message, hangUp: () => listener.closed(CLOSE_TRY_LATER, "room_full") });
    const client = core.exports.connect(this.room, socket);
    if (!client) {
      core.sockets.delete(socket);
      throw new Refused(core.answer);
    }
    this.guests.set(socket, listener);
    this.settle();
    return {
      send: (message) => this.run(() => core.lend(message, (at, length) => core.exports.receive(this.room, client, at, length, now()))),
      leave: () => {
        this.guests.delete(socket);
        core.sockets.delete(socket);
        this.run(() => core.exports.disconnect(this.room, client, now()));
      },
    };
  }

  /** Once all that the room has been told is stored, or refused. */
  async free(): Promise<void> {
    while (this.saving) await this.saving;
    clearTimeout(this.timer);
    this.core.exports.freeRoom(this.room);
    this.core.owners.delete(this.owner);
    this.room = 0;
    this.showOut(CLOSE_RESTARTING, "restarting");
  }

  keepGame(id: string, record: string): void {
    this.games.push({ id, record });
  }

  save(replaces: boolean, text: string): void {
    this.saving = this.write({ kind: replaces ? "replace" : "append", text, games: this.games });
    this.games = [];
  }

  /** Between a bot's moves, people are heard. */
  ask(question: Pointer): void {
    setTimeout(() => {
      this.core.exports.think(this.isLost ? 0 : this.room, question, now());
      this.settle();
    });
  }

  private async write(change: Change): Promise<void> {
    const { core, store, code } = this;
    const stored = await Promise.resolve()
      .then(() => store.save(code, change))
      .then(() => true, () => false);
    const before = stored ? undefined : await store.readRoom(code).catch(() => undefined);
    this.saving = undefined; // the room may at once ask for the next
    if (stored) core.exports.saved(this.room, now());
    else core.lend(before ?? "", (text) => core.exports.notSaved(this.room, text, now()));
    this.settle();
  }

  private showOut(code: number, reason: string): void {
    for (const guest of this.guests.values()) guest.closed(code, reason);
  }

  private run(call: () => void): void {
    if (!this.room || this.isLost) return;
    call();
    this.settle();
  }

  /** After every call into the room. */
  private settle(): void {
    clearTimeout(this.timer);
    if (this.isLost) return this.showOut(CLOSE_TRY_LATER, "not_saved");
    if (!this.room) return;
    const sleep = Math.min(this.core.exports.nextWake(this.room) - now(), LONGEST_SLEEP_MS);
    this.timer = setTimeout(() => this.run(() => this.core.exports.wake(this.room, now())), Math.max(Math.ceil(sleep), 0));
  }
}
