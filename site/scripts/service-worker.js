// Serves one version of the site from a cache. The build defines VERSION above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
// A cache is named by its version's URL, so copies of the game under two paths of one host stay apart.
const assets = root + VERSION.folder;

const FILE_LIMIT_MS = 120_000;

/** @type {string[]} What the page says that its player needs most. */
let ownFiles = [];
/** @type {Promise<boolean> | undefined} */
let storing;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  if (event.data === "activate") return worker.skipWaiting();
  ownFiles = event.data;
  // The browser may have emptied the cache. Offline, this fails and is tried again on the next visit.
  event.waitUntil(storeOnce().catch(() => {}));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});

/** A failure is tried again on the next visit. A first copy is worth having in part, but an update is not. */
async function install() {
  const isWhole = await storeOnce();
  if (!isWhole && worker.registration.active) throw new Error("the host lacks a file of this version");
}

function storeOnce() {
  return (storing ??= storeVersion().finally(() => (storing = undefined)));
}

/** Stores what is missing, the most needed first. Gives true if all is there, and fails if no game could start. */
async function storeVersion() {
  const cache = await caches.open(assets);
  /**
   * @param {string} url
   * @param {() => Promise<Response>} download
   */
  const store = async (url, download) => (await cache.match(url)) ?? cache.put(url, await download());
  /** @param {string} path */
  const storeFile = (path) => store(assets + path, () => downloadFile(path));

  await Promise.all([
    store(root, downloadPage),
    store(`${root}manifest.webmanifest`, () => downloadRootFile("manifest.webmanifest", /}\s*$/)),
    ...VERSION.first.map(storeFile),
  ]);
  await Promise.all((await ownWords()).map(storeFile));
  const paths = Object.keys(VERSION.checksums).filter((path) => !languageOf(path));
  await Promise.allSettled(paths.filter((path) => ownFiles.includes(path)).map(storeFile));
  const outcomes = await Promise.allSettled(paths.map(storeFile));
  // The page may have named a language meanwhile.
  await Promise.all((await ownWords()).map(storeFile));
  return outcomes.every(({ status }) => status === "fulfilled");
}

/** @param {string} path */
const languageOf = (path) => path.match(/(?:^|\/)words\/([\w-]+)\./)?.[1];

/** The files of the languages that the page has named, or that an older version has stored. */
async function ownWords() {
  const versions = await Promise.all(
    (await caches.keys()).filter(isOfThisSite).map((name) => caches.open(name)),
  );
  const stored = (await Promise.all(versions.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  const languages = [...ownFiles, ...stored].flatMap((path) => languageOf(path.replace(root, "")) ?? []);
  // The first release stored no language, and was in English.
  if (languages.length === 0 && versions.length > 1) languages.push("en");
  return Object.keys(VERSION.checksums).filter((path) => languages.includes(languageOf(path) ?? ""));
}

/** @param {string} cacheName */
const isOfThisSite = (cacheName) => cacheName.replace(/v\/\w+\/$/, "") === root;

/** @param {string} path */
function downloadFile(path) {
  const options = { integrity: VERSION.checksums[path], signal: AbortSignal.timeout(FILE_LIMIT_MS) };
  // The browser's own cache may be holding a wrong answer.
  return fetch(assets + path, options).catch(() => fetch(assets + path, { ...options, cache: "reload" }));
}

/** Some hosts have no folder index, and some know the page by no other name. */
function downloadPage() {
  return downloadRootFile("index.html", /<\/html>/).catch(() => downloadRootFile("", /<\/html>/));
}

/**
 * Hosts may rewrite a page, so these have no checksum. They must name this version, and reach their end.
 * @param {string} path
 * @param {RegExp} ending
 */
async function downloadRootFile(path, ending) {
  const response = await fetch(root + path, { cache: "reload", signal: AbortSignal.timeout(FILE_LIMIT_MS) });
  const text = await response.text();
  if (!response.ok || !text.includes(VERSION.folder) || !ending.test(text)) {
    throw new Error(`${response.url} is not of this version`);
  }
  // A copy, since a browser refuses to open a page from a stored redirect.
  return new Response(text, response);
}

/** Drops the older versions that no open tab is playing. */
async function takeOver() {
  await worker.clients.claim();
  const { held = [] } = await navigator.locks.query();
  const names = await caches.keys();
  const older = names.slice(0, Math.max(0, names.indexOf(assets))).filter(isOfThisSite);
  const unused = older.filter((name) => !held.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  // A versioned URL means the same file in any cache, and another tab may still be on an older version.
  const cacheName = url.startsWith(`${root}v/`) ? undefined : assets;
  const stored = await caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
  return stored ?? fetch(request);
}
