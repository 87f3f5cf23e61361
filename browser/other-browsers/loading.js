// Browsers differ in which preloads they use, and one that is not used is downloaded twice.

import { expect } from "@playwright/test";

import { missing, startHost } from "../support/host.js";
import { siteFiles } from "../support/site.js";

export async function expectOneFetchEach(browser) {
  const host = await startHost();
  try {
    // The service worker would fetch everything again, since this host forbids caching.
    host.misbehave("service-worker.js", missing);
    await browser.open(host.publish("/", siteFiles()));
    const isReady = () => browser.evaluate(() => document.querySelector("#table[data-ready]") !== null);
    await expect.poll(isReady, { timeout: 30_000 }).toBe(true);
    const code = host.requests.filter((path) => /^\/v\/.*\.(wasm|js|css)$/.test(path));
    expect(code).toContainEqual(expect.stringMatching(/web_bg\.wasm$/));
    expect(code, "the files fetched").toEqual([...new Set(code)]);
  } finally {
    host.stop();
  }
}
