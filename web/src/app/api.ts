import { urlOf } from "./router";
import { site } from "./site";

/** Why the server said no. `offline` is the code when it could not be asked, or did not answer in time. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = code,
  ) {
    super(message);
  }
}

export interface Call extends Pick<RequestInit, "method" | "headers" | "body" | "cache"> {
  /** For how many milliseconds the server may be silent. */
  patience?: number;
}

const PATIENCE_MS = 7000;
/** fetch() can't tell how an upload is getting on, so it is given the time that a slow line needs. */
const SLOW_BYTES_PER_MS = 20;
const MOST_TRIES = 4;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 5000;

/** The server did nothing, and would like to be asked later. */
export const isCrowded = ({ code }: { code: string }) => code === "busy" || code === "too_fast";

/** Grows with each failure, and is spread out, so that a class does not come back in one instant. */
export const pauseAfter = (failures: number) =>
  Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (failures - 1)) * (0.5 + Math.random() / 2);

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The whole answer. One that goes silent is aborted, or it would hold one of the browser's six connections. */
async function receive(path: string, { patience = PATIENCE_MS, ...init }: Call): Promise<Response> {
  const line = new AbortController();
  const abortIn = (ms: number) => setTimeout(() => line.abort(), ms);
  let silence = abortIn(patience + (init.body instanceof Blob ? init.body.size / SLOW_BYTES_PER_MS : 0));
  try {
    // A request that may be cached waits for any other to the same address, even in another tab.
    const { body, status, headers } = await fetch(urlOf(path), { cache: "no-store", ...init, signal: line.signal });
    const reader = body?.getReader();
    const pieces: BlobPart[] = [];
    for (let piece; (piece = (await reader?.read())?.value); pieces.push(piece)) {
      clearTimeout(silence);
      silence = abortIn(patience);
    }
    return new Response(new Blob(pieces), { status, headers });
  } catch {
    throw new Refusal("offline");
  } finally {
    clearTimeout(silence);
  }
}

/** One try, from the server's root, for an answer that is a success. Throws a Refusal. */
export async function requestOnce(path: string, call: Call = {}): Promise<Response> {
  const response = await (site && path.startsWith("api/") ? site.answer(path, call) : receive(path, call));
  if (response.ok) return response;
  const { error } = (await response.json().catch(() => ({}))) as { error?: { code: string; message: string } };
  // Without a reason, the answer is a page that says "not found", or a proxy's.
  if (!error) throw new Refusal(response.status === 404 ? "not_found" : "offline");
  // A refusal may have more keys, such as the option that it blames.
  throw Object.assign(new Refusal(error.code), error);
}

/** The same for something that a player waits for: a crowded server is asked a few times. */
export async function request(path: string, call?: Call): Promise<Response> {
  for (let tries = 1; ; tries++) {
    try {
      return await requestOnce(path, call);
    } catch (refusal) {
      if (!isCrowded(refusal as Refusal) || tries === MOST_TRIES) throw refusal;
      await sleep(pauseAfter(tries));
    }
  }
}

/** GETs JSON, or POSTs it when there is a body. Throws a Refusal. */
export async function api<Answer>(path: string, body?: object): Promise<Answer> {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return (await (await request(path, body && post)).json()) as Answer;
}

/** Hands the player a file to save. */
export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
