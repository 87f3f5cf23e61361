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

export async function startHost() {
  const sites = new Map();
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
    const [prefix, files] = [...sites].find(([prefix]) => path.startsWith(prefix)) ?? [""];
    const body = files?.get(path.slice(prefix.length));
    const type = TYPES[extname(path)] ?? "application/octet-stream";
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
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
