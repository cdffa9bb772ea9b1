// What the engine offers to the worker that holds it, and what it needs in return.

/** One transaction. The texts are in released formats, which every later version reads. */
export interface Change {
  /** `append` adds `text` to the room's, and `replace` stands in its place. */
  kind: "append" | "replace";
  text: string;
  /** Finished games to keep, or to overwrite. */
  games: { id: string; record: string }[];
}

export interface Store {
  /** The last `replace` and every `append` since, joined. */
  readRoom(code: string): Promise<string | undefined>;
  readGame(id: string): Promise<string | undefined>;
  /** Nobody sees a change until this resolves. If it rejects, the room goes back to what `readRoom` gives. */
  save(code: string, change: Change): Promise<void>;
}

/** A worker that hands each message to `runJob` (job.ts), and posts back its news. */
export type Helper = Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;

export interface Settings {
  store: Store;
  startHelper(): Helper;
  /** A bot's usual pause in milliseconds: 1000 unless it is given. */
  botDelay?: number;
}

export interface Answer {
  status: number;
  type: string;
  body: Uint8Array;
}

/** As a WebSocket's handlers. A refusal comes as an `error` message, and then a close with the server's code and reason. */
export interface Listener {
  message(text: string): void;
  closed(code: number, reason: string): void;
}

export interface Connection {
  send(text: string): void;
  /** The listener hears nothing more. */
  close(): void;
}

export interface Engine {
  /** Answers as a server would. `target` is a path from the root with its query, such as `/api/steps?seat=2`. */
  request(method: "GET" | "POST", target: string, body?: Uint8Array | string): Promise<Answer>;
  /** In place of the WebSocket at `/r/CODE/ws`. It can be sent to at once. */
  connect(code: string, listener: Listener): Connection;
  /** Lets go of a room once its save is done, so that another engine can take it over. Its connections close with 1012. */
  release(code: string): Promise<void>;
}
