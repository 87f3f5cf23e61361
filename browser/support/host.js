// A plain static host. It forbids the HTTP cache, so only the service worker can make a page work without it.

import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const typeOf = (path) => TYPES[extname(path)] ?? "application/octet-stream";

/** Answers for `misbehave`. */
export const missing = (response) => response.writeHead(404).end();
export const hanging = () => new Promise(() => {});
/** As a host for single-page apps answers for a missing file. The browser may cache it for a year. */
export const frontPage = (files) => (response) =>
  response
    .writeHead(200, { "content-type": "text/html", "cache-control": "max-age=31536000, immutable" })
    .end(files.get("index.html"));

export async function startHost() {
  const sites = new Map();
  const requests = [];
  const quirks = new Set();
  const server = createServer(async (request, response) => {
    const asked = request.url.split("?")[0];
    requests.push(asked);
    for (const { ending, answer } of [...quirks]) {
      if (asked.endsWith(ending)) await answer(response);
      if (response.headersSent) return;
    }
    const path = asked.replace(/\/$/, "/index.html");
    const [prefix, files] = [...sites].find(([prefix]) => path.startsWith(prefix)) ?? [""];
    const body = files?.get(path.slice(prefix.length));
    const type = typeOf(path);
    response.writeHead(body ? 200 : 404, { "content-type": type, "cache-control": "no-store" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    /** Replaces everything under a path such as `/games/canfield/`, and gives its URL. */
    publish(prefix, files) {
      sites.set(prefix, files);
      return origin + prefix;
    },
    /** The paths asked for so far, in order. */
    requests,
    /**
     * Has `answer(response)` deal with paths of this ending, until the function returned is called.
     * If it sends nothing, the usual answer follows once it has finished.
     */
    misbehave(ending, answer) {
      const quirk = { ending, answer };
      quirks.add(quirk);
      return () => quirks.delete(quirk);
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
