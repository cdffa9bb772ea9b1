// The C core in place of a server: see docs/architecture.md. This file has the routes that need the store or a
// helper, and passes all others to the core's services.
import { answerOf, jsonAnswer, read, Refused, refusal } from "./answers";
import { bytesOf, Core } from "./core";
import { HelpedJob } from "./jobs";
import { Rooms } from "./rooms";
import type { Answer, Engine, Settings } from "./types";

const USUAL_BOT_DELAY_MS = 1000;

/** `part` is what the group of its pattern matched. */
type Handler = (part: string, url: URL, body: Uint8Array) => Answer | Promise<Answer>;

export async function startEngine(wasm: BufferSource | WebAssembly.Module, settings: Settings): Promise<Engine> {
  const { store, startHelper, botDelay = USUAL_BOT_DELAY_MS } = settings;
  const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm as BufferSource);
  const core = await Core.start(module, botDelay);
  const rooms = new Rooms(core, store);
  const jobs = new Map<string, HelpedJob>();

  function jobWith(id: string): HelpedJob {
    const job = jobs.get(id);
    if (!job) throw new Refused(refusal(404, "no_such_job", "this job is no longer known: start it again"));
    return job;
  }

  function startJob(path: string, body: Uint8Array): Answer {
    const job = new HelpedJob(startHelper(), { module, path, body });
    jobs.set(job.id, job);
    return job.state();
  }

  function serve(isPost: boolean, { pathname, searchParams }: URL, input: Uint8Array): Answer {
    const query = [...searchParams].map(([name, value]) => `${name}=${value}\0`).join("");
    const answered = core.lend(pathname, (path) =>
      core.lend(query, (...queryAt) => core.lend(input, (...inputAt) => core.exports.serve(isPost, path, ...queryAt, ...inputAt))),
    );
    return answered ? core.answer : startJob(pathname, input);
  }

  async function keptRecord(id: string): Promise<string> {
    const record = await read(store.readGame(id));
    if (record === undefined) throw new Refused(refusal(404, "no_such_game", "this browser has no such game"));
    return record;
  }

  async function lastRecord(code: string): Promise<Answer> {
    const id = await rooms.visit(code, (room) => room.lastGame());
    const record = id && (await read(store.readGame(id)));
    return record ? jsonAnswer(record) : refusal(404, "no_record", "no game has finished in this room");
  }

  const routes: [RegExp, Handler][] = [
    [/^POST \/api\/rooms$/, (_, __, body) => rooms.open(body)],
    [/^GET \/api\/rooms\/([^/]+)$/, (typed) => rooms.visit(typed, ({ code }) => jsonAnswer(JSON.stringify({ code })))],
    [/^GET \/api\/rooms\/([^/]+)\/record$/, lastRecord],
    [/^GET \/api\/games\/([^/]+)$/, async (id) => jsonAnswer(await keptRecord(id))],
    [/^GET \/api\/games\/([^/]+)\/[^/]+$/, async (id, url) => serve(false, url, bytesOf(await keptRecord(id)))],
    [/^GET \/api\/jobs\/([^/]+)$/, (id) => jobWith(id).state()],
    [/^POST \/api\/jobs\/([^/]+)\/stop$/, (id) => (jobWith(id).stop(), jobWith(id).state())],
  ];

  async function route(method: string, url: URL, body: Uint8Array): Promise<Answer> {
    const line = `${method} ${url.pathname.replace(/\/$/, "")}`;
    for (const [pattern, handle] of routes) {
      const match = pattern.exec(line);
      if (match) return handle((match[1] ?? "").replaceAll("%20", " "), url, body);
    }
    return serve(method === "POST", url, body);
  }

  return {
    request: (method, target, body = "") => route(method, new URL(target, "file:///"), bytesOf(body)).catch(answerOf),
    connect: (code, listener) => rooms.connect(code, listener),
    release: (code) => rooms.release(code),
  };
}
