import { get } from "node:http";
import { brotliDecompressSync, gunzipSync } from "node:zlib";

import { serve } from "../support/binary.js";
import { expect, test } from "../support/fixtures.js";

let server;
test.beforeAll(async () => (server = await serve()));
test.afterAll(() => server.stop());

/** Unlike `fetch`, this neither tidies the path nor decodes the body. */
async function ask(path, headers = {}) {
  const response = await new Promise((resolve, reject) =>
    get(server.url, { path, headers }, resolve).on("error", reject),
  );
  return {
    status: response.statusCode,
    headers: response.headers,
    body: Buffer.concat(await response.toArray()),
  };
}

const modulePath = (files) => [...files.keys()].find((path) => path.endsWith("web_bg.wasm"));

test("the server gives exactly the exported files, all at once", async ({ files }) => {
  const answers = await Promise.all([...files.keys()].map((path) => ask(`/${path}`)));
  expect(answers.map(({ body }) => body.toString("base64"))).toEqual(
    [...files.values()].map((body) => body.toString("base64")),
  );
  expect((await ask("/?deal=7")).body.equals(files.get("index.html"))).toBe(true);
});

test("the server gives nothing else", async () => {
  for (const path of ["/package.json", "/../package.json", "/%2e%2e/package.json", "/v/", "//index.html"]) {
    expect((await ask(path)).status, path).toBe(404);
  }
  expect((await fetch(server.url, { method: "POST" })).status).toBe(405);
});

for (const [accepted, encoding, decode] of [
  ["gzip, deflate, br, zstd", "br", brotliDecompressSync],
  ["gzip, deflate", "gzip", gunzipSync],
  ["br;q=0, GZIP;q=0.5", "gzip", gunzipSync],
  ["identity", undefined, (body) => body],
]) {
  test(`a client that accepts "${accepted}" gets ${encoding ?? "no encoding"}`, async ({ files }) => {
    const { headers, body } = await ask(`/${modulePath(files)}`, { "accept-encoding": accepted });
    expect([headers["content-encoding"], headers["content-type"]]).toEqual([encoding, "application/wasm"]);
    expect(decode(body).equals(files.get(modulePath(files)))).toBe(true);
  });
}

test("only versioned files may be cached without asking", async ({ files }) => {
  const caching = async (path) => (await ask(path)).headers["cache-control"];
  expect(await caching(`/${modulePath(files)}`)).toContain("immutable");
  expect([await caching("/"), await caching("/service-worker.js")]).toEqual(["no-cache", "no-cache"]);
});

test("the server sends the page's own policy, and forbids framing", async () => {
  const { headers, body } = await ask("/");
  const [, policy] = String(body).match(/http-equiv="Content-Security-Policy" content="([^"]+)"/i);
  expect(headers["content-security-policy"]).toBe(`${policy}; frame-ancestors 'none'`);
});

test("a wrong address gets the exported page for it", async ({ files }) => {
  const { status, headers, body } = await ask("/no/such/page");
  expect([status, headers["content-type"]]).toEqual([404, "text/html; charset=utf-8"]);
  expect(body.equals(files.get("404.html"))).toBe(true);
});
