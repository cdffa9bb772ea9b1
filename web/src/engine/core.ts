// One instance of the C core. src/wasm/exports.h says what it offers, and src/wasm/host.h what it asks for.
import { decode } from "./decode";
import type { Answer } from "./types";

/** A place in the module's memory. 0 is NULL. */
export type Pointer = number;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  start(botDelay: number): void;
  allocate(size: number): Pointer;
  free(block: Pointer): void;
  drawCode(): void;
  readCode(typed: Pointer): void;
  open(owner: number, code: Pointer, body: Pointer, length: number, now: number): Pointer;
  restore(owner: number, text: Pointer, length: number, now: number): Pointer;
  freeRoom(room: Pointer): void;
  connect(room: Pointer, socket: number): Pointer;
  receive(room: Pointer, client: Pointer, message: Pointer, length: number, now: number): void;
  disconnect(room: Pointer, client: Pointer, now: number): void;
  saved(room: Pointer, now: number): void;
  notSaved(room: Pointer, stored: Pointer, now: number): void;
  think(room: Pointer, question: Pointer, now: number): void;
  nextWake(room: Pointer): number;
  wake(room: Pointer, now: number): void;
  isClosed(room: Pointer): number;
  lastGame(room: Pointer): void;
  serve(isPost: boolean, path: Pointer, query: Pointer, queryLength: number, input: Pointer, length: number): number;
  runJob(path: Pointer, body: Pointer, length: number): void;
  simulate(request: Pointer, length: number): void;
}

/** Whoever holds a room. These come during a call into the module, so none may make another. */
export interface Owner {
  keepGame(id: string, record: string): void;
  save(replaces: boolean, text: string): void;
  ask(question: Pointer): void;
}

/** Whoever holds a client, under the same rule. */
export interface Socket {
  send(message: string): void;
  hangUp(): void;
}

export interface Follower {
  progress(percent: number): void;
  soFar(result: string): void;
}

/** Gives objects the numbers by which the module knows them. */
class Numbered<T> extends Map<number, T> {
  private last = 0;

  add(item: T): number {
    this.set(++this.last, item);
    return this.last;
  }
}

const WASI_NO_SUCH_FILE = 8; // EBADF
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export const bytesOf = (text: string | Uint8Array) => (typeof text === "string" ? encoder.encode(text) : text);
export const textOf = ({ body }: Answer) => decoder.decode(body);

/** A call that fails, as for want of memory, may leave a room half changed. No later call runs, so none can store that. */
function stoppingAtAFault(exports: WebAssembly.Exports): Exports {
  let fault: Error | undefined;
  const guarded = (call: (...values: unknown[]) => unknown) => (...values: unknown[]) => {
    if (fault) throw fault;
    try {
      return call(...values);
    } catch (thrown) {
      throw (fault = thrown as Error);
    }
  };
  const entries = Object.entries(exports).map(([name, value]) => [name, typeof value === "function" ? guarded(value as () => unknown) : value]);
  return Object.fromEntries(entries) as Exports;
}

export class Core {
  readonly owners = new Numbered<Owner>();
  readonly sockets = new Numbered<Socket>();
  follower?: Follower;
  exports!: Exports;
  /** To the latest call that gives one. */
  answer!: Answer;

  static async start(module: WebAssembly.Module, botDelay = 0): Promise<Core> {
    const core = new Core();
    const instance = await WebAssembly.instantiate(module, { host: core.host(), wasi_snapshot_preview1: core.system(module) });
    core.exports = stoppingAtAFault(instance.exports);
    core.exports._initialize();
    core.exports.start(botDelay);
    return core;
  }

  /** Copies a text into the module's memory for the length of a call. */
  lend<T>(text: string | Uint8Array, use: (at: Pointer, length: number) => T): T {
    const bytes = bytesOf(text);
    const at = this.exports.allocate(bytes.length + 1);
    this.bytes(at, bytes.length).set(bytes);
    const result = use(at, bytes.length);
    this.exports.free(at);
    return result;
  }

  /** What a call answers, as text. */
  ask(call: (exports: Exports) => void): string {
    call(this.exports);
    return textOf(this.answer);
  }

  /** Valid until the next call, since the memory may grow. */
  private bytes(at: Pointer, length?: number) {
    return new Uint8Array(this.exports.memory.buffer, at >>> 0, length);
  }

  private text(at: Pointer, length = this.bytes(at).indexOf(0)) {
    return decoder.decode(this.bytes(at, length));
  }

  private host() {
    return {
      answer: (status: number, type: Pointer, body: Pointer, length: number) => {
        this.answer = { status, type: this.text(type), body: this.bytes(body, length).slice() };
      },
      send: (socket: number, message: Pointer, length: number) => this.sockets.get(socket)?.send(this.text(message, length)),
      hangUp: (socket: number) => this.sockets.get(socket)?.hangUp(),
      keepGame: (owner: number, id: Pointer, record: Pointer) => this.owners.get(owner)?.keepGame(this.text(id), this.text(record)),
      save: (owner: number, replaces: number, text: Pointer, length: number) =>
        this.owners.get(owner)?.save(replaces !== 0, this.text(text, length)),
      ask: (owner: number, question: Pointer) => this.owners.get(owner)?.ask(question),
      progress: (percent: number) => this.follower?.progress(percent),
      soFar: (result: Pointer) => this.follower?.soFar(this.text(result)),
      decode: (encoding: Pointer, bytes: Pointer, length: number, utf8: Pointer, most: number) => {
        try {
          return encoder.encodeInto(decode(this.text(encoding), this.bytes(bytes, length)), this.bytes(utf8, most)).written;
        } catch {
          return -1;
        }
      },
    };
  }

  /** It needs chance and an empty environment. What else it imports depends on the version of libc, and fails. */
  private system(module: WebAssembly.Module) {
    return {
      ...Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => WASI_NO_SUCH_FILE])),
      random_get: (at: Pointer, length: number) => (crypto.getRandomValues(this.bytes(at, length)), 0),
      environ_sizes_get: (count: Pointer, size: Pointer) => (this.bytes(count, 4).fill(0), this.bytes(size, 4).fill(0), 0),
    };
  }
}
