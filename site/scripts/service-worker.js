// Serves one whole version of the site from a cache. The build defines VERSION above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
// A cache is named by its version's URL, so copies of the game under two paths of one host stay apart.
const assets = root + VERSION.folder;

worker.addEventListener("install", (event) => event.waitUntil(storeVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});

/** Fails, to be tried again on the next visit, unless the host has every file of this version. */
async function storeVersion() {
  const cache = await caches.open(assets);
  const rootFiles = [root, `${root}manifest.webmanifest`].map(async (url) => {
    const response = await fetch(url, { cache: "reload" });
    const text = await response.text();
    if (!response.ok || !text.includes(VERSION.folder)) throw new Error(`${url} is from another version`);
    // A copy, since a browser refuses to open a page from a stored redirect.
    await cache.put(url, new Response(text, response));
  });
  await Promise.all([...rootFiles, cache.addAll(VERSION.files.map((file) => assets + file))]);
}

/** Drops the older versions that no open tab is playing. */
async function takeOver() {
  await worker.clients.claim();
  const { held = [] } = await navigator.locks.query();
  const names = await caches.keys();
  const older = names
    .slice(0, names.indexOf(assets))
    .filter((name) => name.replace(/v\/\w+\/$/, "") === root);
  const unused = older.filter((name) => !held.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  // A versioned URL means the same file in any cache, and another tab may still be on an older version.
  const cacheName = url.startsWith(`${root}v/`) ? undefined : assets;
  return (await caches.match(url, { cacheName, ignoreVary: true })) ?? fetch(request);
}
