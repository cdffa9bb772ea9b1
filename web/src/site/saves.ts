// The games that this browser keeps, in IndexedDB. Every tab and worker has its own connection, and a revision that is
// checked in the same transaction as the write keeps one from saving over another's work.
// Every later version must read this layout: tests/site/saved.json pins it.
import type { Change } from "../engine/types";
import type { Room } from "../link/protocol";

/** What the home page tells of a room without asking the engine. */
export interface Label extends Pick<Room, "game" | "phase"> {
  names: string[];
}

export interface SavedRoom {
  code: string;
  /** Grows with each save, and is the key of the text that it added. */
  revision: number;
  savedAt: number;
  label?: Label;
}

/** What tabs and workers tell each other: the code of a room that one has opened, saved or deleted, or labelled. */
export interface TabNews {
  entered?: string;
  changed?: string;
  labelled?: string;
}

/** Firefox refuses one where it blocks storage, and then there is nothing to tell. */
export function openChannel(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

/** The room was saved or deleted by another tab since this one read it. */
export class Overtaken extends Error {}

const STORES = ["rooms", "texts", "games"] as const;
type Stores = Record<(typeof STORES)[number], IDBObjectStore>;

const resultOf = <Value>(request: IDBRequest) =>
  new Promise<Value>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result as Value);
    request.onerror = () => reject(request.error);
  });

const textsOf = (code: string) => IDBKeyRange.bound([code, 0], [code, Infinity]);

export class Saves {
  private database?: Promise<IDBDatabase>;

  constructor(private readonly name: string) {}

  /** The latest first. */
  async list(): Promise<SavedRoom[]> {
    const all = await this.transact("readonly", ({ rooms }) => resultOf<SavedRoom[]>(rooms.getAll()));
    return all.sort((one, other) => other.savedAt - one.savedAt);
  }

  readRoom(code: string): Promise<{ text: string; revision: number } | undefined> {
    return this.transact("readonly", async ({ rooms, texts }) => {
      const room = await resultOf<SavedRoom | undefined>(rooms.get(code));
      const parts = await resultOf<string[]>(texts.getAll(textsOf(code)));
      return room && { text: parts.join(""), revision: room.revision };
    });
  }

  async readGame(id: string): Promise<string | undefined> {
    const game = await this.transact("readonly", ({ games }) => resultOf<{ record: string } | undefined>(games.get(id)));
    return game?.record;
  }

  /** On top of the revision that was `known`, which is undefined for a new room. Gives the next, or throws Overtaken. */
  save(code: string, known: number | undefined, change: Change): Promise<number> {
    return this.transact("readwrite", async ({ rooms, texts, games }) => {
      const room = await resultOf<SavedRoom | undefined>(rooms.get(code));
      if (room?.revision !== known) throw new Overtaken();
      const revision = (known ?? 0) + 1;
      for (const game of change.games) games.put({ ...game, code });
      if (change.kind === "replace") texts.delete(textsOf(code));
      texts.put(change.text, [code, revision]);
      rooms.put({ ...room, code, revision, savedAt: Date.now() });
      return revision;
    });
  }

  label(code: string, label: Label): Promise<void> {
    return this.transact("readwrite", async ({ rooms }) => {
      const room = await resultOf<SavedRoom | undefined>(rooms.get(code));
      if (room) rooms.put({ ...room, label });
    });
  }

  /** With the games that were finished in it. */
  delete(code: string): Promise<void> {
    return this.transact("readwrite", async ({ rooms, texts, games }) => {
      for (const id of await resultOf<string[]>(games.index("code").getAllKeys(code))) games.delete(id);
      texts.delete(textsOf(code));
      rooms.delete(code);
    });
  }

  private async open(): Promise<IDBDatabase> {
    const opening = indexedDB.open(this.name, 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("rooms", { keyPath: "code" });
      opening.result.createObjectStore("texts");
      opening.result.createObjectStore("games", { keyPath: "id" }).createIndex("code", "code");
    };
    const database = await resultOf<IDBDatabase>(opening);
    database.onclose = database.onversionchange = () => {
      database.close();
      this.database = undefined;
    };
    return database;
  }

  /** All of `work` is on disk when this resolves, and none of it if this rejects. */
  private async transact<Value>(mode: IDBTransactionMode, work: (stores: Stores) => Promise<Value>): Promise<Value> {
    let transaction: IDBTransaction;
    try {
      transaction = (await (this.database ??= this.open())).transaction([...STORES], mode, { durability: "strict" });
    } catch (error) {
      this.database = undefined;
      throw error;
    }
    const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)])) as Stores;
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const worked = work(stores);
    worked.catch(() => transaction.error ?? transaction.abort());
    return (await Promise.all([worked, committed]))[0];
  }
}
