// Import `test` and `expect` from here. `page.goto("./?deal=1")` then opens the site under test.

import { test as base, expect } from "@playwright/test";

import { startHost } from "./host.js";
import { skipPainting, whilePainted } from "./paint.js";
import { pauseBeforePresses } from "./presses.js";
import { siteFiles, startSite } from "./site.js";
import { Table } from "./table.js";
import { visit } from "./versions.js";

export { expect };

export const test = base.extend({
  site: [({}, use) => useServer(startSite(), use), { scope: "worker" }],
  baseURL: ({ site }, use) => use(site.url),

  isPainted: [({ headless }, use) => use(!headless), { option: true }],

  async context({ context, isPainted }, use) {
    await context.addInitScript(pauseBeforePresses);
    if (!isPainted) await context.addInitScript(skipPainting);
    await use(context);
  },

  /** A test that fails leaves a screenshot. The page may be past taking one, which must not hide the failure. */
  async page({ page }, use, testInfo) {
    await use(page);
    if (testInfo.status === testInfo.expectedStatus) return;
    const options = { path: testInfo.outputPath("failure.png"), timeout: 5_000 };
    await whilePainted(page, () => page.screenshot(options)).catch(() => {});
  },

  table: ({ page }, use) => use(new Table(page)),

  /** The exported site, and an empty static host of the test's own to publish it on. */
  files: [({}, use) => use(siteFiles()), { scope: "worker" }],
  host: ({}, use) => useServer(startHost(), use),

  /** The site's URL on that host, once the page has opened it and stored it for offline play. */
  async storedUrl({ page, host, files }, use) {
    const url = host.publish("/canfield/", files);
    await visit(page, url);
    await use(url);
  },

  /** Uncaught errors and breaches of the content security policy, in any tab. Any left here fail the test. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("weberror", (fault) => faults.push(String(fault.error())));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

async function useServer(starting, use) {
  const server = await starting;
  await use(server);
  server.stop();
}
