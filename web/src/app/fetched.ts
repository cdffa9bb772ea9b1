// What a page needs from the server, fetched again until it comes.
import { useEffect, useState } from "preact/hooks";
import { isCrowded, pauseAfter, Refusal, request, sleep } from "./api";
import { urlOf } from "./router";

/** Asking again may help. */
export const isPassing = (refusal: Refusal) => refusal.code === "offline" || isCrowded(refusal);

export interface Fetched<Value> {
  value?: Value;
  /** Why there is no value. If that is passing, the next try is on its way. */
  refusal?: Refusal;
}

/** Tells how each try went, until one succeeds or is refused for good. Returns the function that stops it. */
export function keepFetching<Value>(fetchValue: () => Promise<Value>, tell: (news: Fetched<Value>) => void) {
  let wanted = true;
  void (async () => {
    for (let tries = 1; wanted; tries++) {
      // The pause runs beside the try, so that none follows a try that timed out.
      const pause = sleep(pauseAfter(tries));
      const news: Fetched<Value> = await fetchValue().then(
        (value) => ({ value }),
        (error: unknown) => ({ refusal: error instanceof Refusal ? error : new Refusal("offline") }),
      );
      if (wanted) tell(news);
      if (!news.refusal || !isPassing(news.refusal)) return;
      await pause;
    }
  })();
  return () => {
    wanted = false;
  };
}

/** Never gives what was fetched for other `inputs`. Without `fetchValue`, there is nothing to fetch yet. */
export function useFetched<Value>(fetchValue: (() => Promise<Value>) | undefined, inputs: unknown[]): Fetched<Value> {
  const [latest, setLatest] = useState<{ inputs: unknown[]; news: Fetched<Value> }>();
  useEffect(() => fetchValue && keepFetching(fetchValue, (news) => setLatest({ inputs, news })), inputs);
  return latest?.inputs.every((input, index) => input === inputs[index]) ? latest.news : {};
}

const IMPORT_MS = 5000;

/** Fetches a file into the cache, with the chunks that it shares with others. A browser asks for those only once. */
async function cacheWithImports(path: string) {
  const code = await (await request(path, { cache: "default" })).text();
  const chunks = (code.match(/chunk-\w+\.js/g) ?? []).filter((chunk) => !document.querySelector(`[href$="${chunk}"]`));
  await Promise.all(chunks.map((chunk) => request(`assets/${chunk}`, { cache: "default" })));
}

/** Callers share a try that is under way, or one that has succeeded. */
function shared<Value>(attempt: () => Promise<Value>): () => Promise<Value> {
  let latest: Promise<Value> | undefined;
  return () =>
    (latest ??= attempt().catch((refusal: Refusal) => {
      latest = undefined;
      throw refusal;
    }));
}

/**
 * Makes `() => import("./part")` fit for keepFetching. An import can't be aborted, so the file is first fetched into
 * the cache. A browser remembers an import that failed, so the next one uses another address. Both need the name that
 * the bundler gave the file, which is read from the function.
 */
export function importer<Module>(load: () => Promise<Module>): () => Promise<Module> {
  const file = /[\w-]+\.js/.exec(String(load))?.[0];
  let failures = 0;
  return shared(async () => {
    const path = `assets/${file}${failures ? `?again=${failures}` : ""}`;
    await cacheWithImports(path);
    const module: unknown = await Promise.race([import(urlOf(path)), sleep(IMPORT_MS)]).catch(() => undefined);
    if (module) return module as Module;
    failures++;
    throw new Refusal("offline");
  });
}

/** The same for the styles that only later.ts needs, which web/bundle.py keeps apart. */
export const addLaterStyles = shared(async () => {
  const path = document.querySelector<HTMLMetaElement>("meta[name=later-styles]")?.content ?? "";
  await request(path, { cache: "default" });
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: urlOf(path) });
  const loaded = new Promise((resolve) => {
    link.onload = () => resolve(true);
    link.onerror = () => resolve(false);
  });
  document.head.append(link);
  if (await Promise.race([loaded, sleep(IMPORT_MS)])) return;
  link.remove();
  throw new Refusal("offline");
});
