// Serves a site as a good host does, so that two releases meet the same compression and caching.

import { once } from "node:events";
import { createServer } from "node:http";
import { brotliCompressSync } from "node:zlib";

import { typeOf } from "../support/host.js";

export async function host(files) {
  const compressed = new Map([...files].map(([path, body]) => [path, brotliCompressSync(body)]));
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0].slice(1) || "index.html";
    if (!compressed.has(path)) return response.writeHead(404).end();
    response.writeHead(200, {
      "content-type": typeOf(path),
      "content-encoding": "br",
      "cache-control": path.startsWith("v/") ? "max-age=31536000, immutable" : "no-cache",
    });
    response.end(compressed.get(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop: () => server.close().closeAllConnections(),
  };
}
