// Fetches the files of this version, each checked against its checksum. The build defines CHECKSUMS.

/** The URL of this version's folder. */
export const assets = new URL("./", import.meta.url).href;

/** A module is many times the size of a data file. */
const MODULE_LIMIT_MS = 30_000;

/** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
const fetched = new Map();

/**
 * Fetches a file once. Rejects if it is missing, wrong or late, and then tries afresh at the next call.
 * @param {string} path Inside the version's folder, such as `deals/classic-3-safe.ratings`.
 */
export function fetchFile(path, limitMs = 8000) {
  let file = fetched.get(path);
  if (!file) {
    file = download(path, AbortSignal.timeout(limitMs));
    fetched.set(path, file);
    file.catch(() => fetched.delete(path));
  }
  return file;
}

/**
 * @param {string} path
 * @param {number} [limitMs]
 * @returns {Promise<string>}
 */
export async function fetchText(path, limitMs) {
  return new TextDecoder().decode(await fetchFile(path, limitMs));
}

/** Waits for the files that are on their way, and for any that they lead to at once. */
export async function fetchesSettled() {
  for (let known = 0; known < fetched.size;) {
    known = fetched.size;
    await Promise.allSettled(fetched.values());
    await new Promise((resume) => setTimeout(resume, 300));
  }
}

/**
 * As `fetch`, for a WebAssembly module of this version.
 * @param {URL} url
 */
export async function fetchModule(url) {
  const module = await fetchFile(url.href.slice(assets.length), MODULE_LIMIT_MS);
  return new Response(module, { headers: { "content-type": "application/wasm" } });
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function download(path, signal) {
  const integrity = CHECKSUMS[path] ?? JSON.parse(await fetchText("checksums.json"))[path];
  if (!integrity) throw new Error(`${path} is no file of this version`);
  /** @param {RequestCache} cache */
  const get = (cache) => fetch(assets + path, { integrity, signal, cache });
  // The browser's own cache may be holding a wrong answer, for as long as a year.
  const response = await get("default").catch(() => get("reload"));
  return new Uint8Array(await response.arrayBuffer());
}
