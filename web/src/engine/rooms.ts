// The rooms of one engine. A room is in memory only while somebody is connected to it. So its game waits for whoever
// has left, and another engine may then take it over.
import { answerOf, read } from "./answers";
import { type Core, textOf } from "./core";
import { CLOSE_REFUSED, CLOSE_TRY_LATER, type Guest, Hosted } from "./hosted";
import type { Answer, Connection, Listener, Store } from "./types";

/** In place of the answer to a failed upgrade, which a browser can't read. */
function turnAway(listener: Listener, answer: Answer): undefined {
  const { error } = JSON.parse(textOf(answer)) as { error: { code: string } };
  listener.message(JSON.stringify({ type: "error", ...error }));
  listener.closed(answer.status === 503 ? CLOSE_TRY_LATER : CLOSE_REFUSED, error.code);
}

export class Rooms {
  private readonly inMemory = new Map<string, Hosted>();
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly core: Core,
    private readonly store: Store,
  ) {}

  open(body: Uint8Array): Promise<Answer> {
    return this.inTurn(async () => {
      let code;
      do code = this.core.ask((exports) => exports.drawCode());
      while ((await read(this.store.readRoom(code))) !== undefined);
      const hosted = new Hosted(this.core, this.store, code);
      return hosted.open(body).finally(() => hosted.free());
    });
  }

  /** Restores the room if it is not in memory. */
  visit<T>(typed: string, use: (hosted: Hosted) => T): Promise<T> {
    return this.inTurn(async () => {
      const code = this.codeOf(typed);
      const present = this.inMemory.get(code);
      if (present && !present.isLost) return use(present);
      await this.drop(code);
      const hosted = new Hosted(this.core, this.store, code);
      this.inMemory.set(code, hosted);
      try {
        await hosted.restore();
        return use(hosted);
      } finally {
        await this.dropIfEmpty(code);
      }
    });
  }

  connect(typed: string, listener: Listener): Connection {
    let open = true;
    let guest: Guest | undefined;
    const close = () => {
      if (open) void this.inTurn(() => (guest?.leave(), this.dropIfEmpty(this.codeOf(typed))));
      open = false;
    };
    // A moment later, so that nothing that the listener does can disturb a room that is still speaking.
    const later: Listener = {
      message: (text) => queueMicrotask(() => open && listener.message(text)),
      closed: (code, reason) => queueMicrotask(() => open && (close(), listener.closed(code, reason))),
    };
    void this.visit(typed, (hosted) => (guest = hosted.admit(later))).catch((thrown) => turnAway(later, answerOf(thrown)));
    return { send: (text) => void (open && this.inTurn(() => guest?.send(text))), close };
  }

  release(typed: string): Promise<void> {
    return this.inTurn(() => this.drop(this.codeOf(typed)));
  }

  /** One thing at a time, in the order of asking, although each may wait for the store. */
  private inTurn<T>(action: () => T | Promise<T>): Promise<T> {
    const turn = this.lastTurn.then(action);
    this.lastTurn = turn.catch(() => {});
    return turn.then(); // a promise of the caller's own, so that a fault that it ignores is still reported
  }

  private codeOf(typed: string): string {
    return this.core.lend(typed, (at) => this.core.ask((exports) => exports.readCode(at)));
  }

  private async drop(code: string): Promise<void> {
    await this.inMemory.get(code)?.free();
    this.inMemory.delete(code);
  }

  private async dropIfEmpty(code: string): Promise<void> {
    if (this.inMemory.get(code)?.isEmpty) await this.drop(code);
  }
}
