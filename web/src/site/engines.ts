// The page's side of the engine: downloads it, and speaks to the workers that hold it as it would to a server.
import { type Call, Refusal, request } from "../app/api";
import type { Line } from "../app/site";
import { recall } from "../app/storage";
import { hasSimd } from "../engine/simd";
import type { Answer } from "../engine/types";
import { toast } from "../ui/notices";
import { copyName, engineFile, workerFile } from "./build";
import type { Order, Reply, Report } from "./orders";
import { text } from "./text";

const SLOW_DOWNLOAD_MS = 1500;

export const canRunEngine = typeof WebAssembly === "object" && typeof Worker === "function" && hasSimd();

/** Both stay in the page, so that it can start a worker with no network, and never one of another version. */
interface EngineFiles {
  module: WebAssembly.Module;
  scriptUrl: string;
}

let fetching: Promise<EngineFiles> | undefined;
let cache: RequestCache = "default";

async function download(): Promise<EngineFiles> {
  const bytesOf = async (file: string) => (await request(file, { cache })).arrayBuffer();
  const [wasm, script] = await Promise.all([bytesOf(engineFile), bytesOf(workerFile)]);
  const module = await WebAssembly.compile(wasm);
  return { module, scriptUrl: URL.createObjectURL(new Blob([script], { type: "text/javascript" })) };
}

/** Throws a Refusal, and then the next call tries afresh. */
export function fetchEngine(): Promise<EngineFiles> {
  if (!canRunEngine) return Promise.reject(new Refusal("no_engine"));
  return (fetching ??= download().catch((error: unknown) => {
    fetching = undefined;
    cache = "reload";
    throw error instanceof Refusal ? error : new Refusal("offline");
  }));
}

/** A request or a connection that waits to hear from a worker. */
interface Caller {
  hear(reply: Reply): void;
  fail(refusal: Refusal): void;
}

/** A worker that is started when it is first needed, and again after it has failed. All that it holds is stored. */
class EngineWorker {
  private worker?: Worker;
  private readonly callers = new Map<number, Caller>();
  private lastId = 0;

  /** With no answer for `patience` milliseconds, it is taken to be stuck. */
  constructor(readonly patience: number) {}

  /** Gives the id for the caller's orders, once it can send them. */
  async admit(caller: Caller): Promise<number> {
    const slow = setTimeout(() => toast(text().downloading, "own"), SLOW_DOWNLOAD_MS);
    const files = await fetchEngine().finally(() => clearTimeout(slow));
    if (!this.worker) this.start(files);
    this.callers.set(++this.lastId, caller);
    return this.lastId;
  }

  post(order: Order): void {
    this.worker?.postMessage(order);
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    const callers = [...this.callers.values()];
    this.callers.clear();
    for (const caller of callers) caller.fail(new Refusal("crashed"));
  }

  private start({ module, scriptUrl }: EngineFiles) {
    const worker = (this.worker = new Worker(scriptUrl));
    worker.onmessage = ({ data }: MessageEvent<Report>) => worker === this.worker && this.hear(data);
    worker.onerror = () => worker === this.worker && this.stop();
    this.post({ type: "start", module, copyName, botDelay: recall<number>("bot-delay") });
  }

  private hear(report: Report) {
    if (report.type === "crashed") return this.stop();
    if (report.type === "not_saved") return toast(text().refusals.not_saved, "refusal");
    const caller = this.callers.get(report.id);
    if (report.type === "answer" || report.type === "closed") this.callers.delete(report.id);
    caller?.hear(report);
  }
}

// A table never waits for replays, reviews and decks, nor do those wait for a deck's report. A slow phone needs many
// times as long as a server.
const roomWorker = new EngineWorker(30_000);
const taskWorker = new EngineWorker(120_000);
const reportWorker = new EngineWorker(600_000);

const workerFor = (path: string) => (/^api\/(rooms|games$)/.test(path) ? roomWorker : path.endsWith("/report") ? reportWorker : taskWorker);

async function ask(worker: EngineWorker, path: string, call: Call): Promise<Answer> {
  const bytes = await new Response(call.body).arrayBuffer().catch(() => Promise.reject(new Refusal("unreadable")));
  let timer: number | undefined;
  return new Promise<Answer>((resolve, fail) => {
    worker.admit({ hear: (reply) => reply.type === "answer" && resolve(reply.answer), fail }).then((id) => {
      const method = call.method === "POST" ? "POST" : "GET";
      worker.post({ type: "request", id, method, target: `/${path}`, body: new Uint8Array(bytes) });
      timer = setTimeout(() => worker.stop(), worker.patience);
    }, fail);
  }).finally(() => clearTimeout(timer));
}

export async function answer(path: string, call: Call): Promise<Response> {
  const { status, type, body } = await ask(workerFor(path), path, call);
  return new Response(body as BodyInit, { status, headers: { "Content-Type": type } });
}

class EngineLine implements Line {
  readyState: number = WebSocket.CONNECTING;
  onopen: Line["onopen"] = null;
  onclose: Line["onclose"] = null;
  onmessage: Line["onmessage"] = null;
  private id = 0;

  constructor(code: string) {
    const fail = (refusal: Refusal) => {
      if (refusal.code === "crashed") toast(text().restarted, "refusal");
      this.end();
    };
    roomWorker.admit({ hear: (reply) => this.hear(reply), fail }).then((id) => {
      this.id = id;
      roomWorker.post({ type: "connect", id, code });
      if (this.readyState === WebSocket.CLOSED) this.close();
    }, fail);
  }

  send(text: string) {
    roomWorker.post({ type: "send", id: this.id, text });
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    roomWorker.post({ type: "close", id: this.id });
  }

  private hear(reply: Reply) {
    if (this.readyState === WebSocket.CLOSED) return;
    if (reply.type === "message") return this.onmessage?.(new MessageEvent("message", { data: reply.text }));
    if (reply.type !== "opened") return this.end();
    this.readyState = WebSocket.OPEN;
    this.onopen?.(new Event("open"));
  }

  private end() {
    this.readyState = WebSocket.CLOSED;
    this.onclose?.(new CloseEvent("close"));
  }
}

export const connect = (code: string): Line => new EngineLine(code);
