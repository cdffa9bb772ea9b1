// Keeps the whole site in the browser, in a cache for each version. A version takes over only when all its files have
// come and are what was built. Older caches stay while a page may still need their files.

/** From web/static_site.py. `files` has the path of each, and its hash in the form of `integrity`. */
declare const BUILD: { version: string; files: Record<string, string> };

// TypeScript can't hold a page's types and a service worker's in one program.
interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(which: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  oninstall: (event: Lasting) => void;
  onactivate: (event: Lasting) => void;
  onmessage: (event: Lasting & { data: string; source: { postMessage(version: string): void } }) => void;
  onfetch: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void;
};

const PAGE = "index.html";
const ROOT = self.registration.scope;
/** Copies under other paths have their caches beside ours. */
const PREFIX = `divvy ${new URL(ROOT).pathname} `;
const CACHE = PREFIX + BUILD.version;

const pathOf = (url: string) => (url.startsWith(ROOT) ? url.slice(ROOT.length).replace(/[?#].*/, "") || PAGE : undefined);
/** These are named by their contents, so any version's cache may have them. */
const isAsset = (path: string) => path.startsWith("assets/");
const kept = (path: string) => caches.match(ROOT + path, { cacheName: isAsset(path) ? undefined : CACHE, ignoreVary: true });

async function download(path: string): Promise<Response> {
  // Some hosts add to a page, so it is known by the version that it names.
  const init = { integrity: path === PAGE ? "" : BUILD.files[path] };
  const afresh = () => fetch(ROOT + path, { ...init, cache: "reload" });
  const response = await (isAsset(path) ? fetch(ROOT + path, { ...init, cache: "force-cache" }).catch(afresh) : afresh());
  if (!response.ok || (path === PAGE && !(await response.clone().text()).includes(BUILD.version)))
    throw new Error(`${path} is missing, or belongs to another version`);
  // A browser refuses a page that came by a redirect, as index.html does on some hosts.
  return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** Rejects unless the cache is then whole. What did come is kept for the next try. */
async function fill() {
  const cache = await caches.open(CACHE);
  const keep = async (path: string) =>
    (await cache.match(ROOT + path)) ?? cache.put(ROOT + path, (await kept(path)) ?? (await download(path)));
  await Promise.all(Object.keys(BUILD.files).map(keep));
}

/** For a page of this version: if it is the only one open, nothing needs the older files. */
async function tidy() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const isAlone = windows.filter(({ url }) => pathOf(url) === PAGE).length === 1;
  const { installing, waiting } = self.registration;
  if (isAlone && !installing && !waiting) await Promise.all(others.map((name) => caches.delete(name)));
}

self.oninstall = (event) => event.waitUntil(fill().then(() => self.skipWaiting()));
self.onactivate = (event) => event.waitUntil(self.clients.claim());

// A page says its version, and hears ours once the cache is known to be whole: a browser may have cleared it.
self.onmessage = (event) => {
  const reply = async () => {
    await fill();
    if (event.data === BUILD.version) await tidy();
    event.source.postMessage(BUILD.version);
  };
  event.waitUntil(reply().catch(() => "the page asks again"));
};

self.onfetch = (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.method !== "GET" || !path || !(isAsset(path) || path in BUILD.files)) return;
  const fromNetwork = () => fetch(request);
  event.respondWith(kept(path).then((response) => response ?? fromNetwork(), fromNetwork));
};

export {};
