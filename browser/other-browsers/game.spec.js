// Wins a game in Firefox and in WebKit, and photographs it.

import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { test } from "@playwright/test";

import { startSite } from "../support/site.js";
import { startFirefox } from "./firefox.js";
import { winGame } from "./game.js";
import { expectOneFetchEach } from "./loading.js";
import { startWebKit } from "./webkit.js";

const FOLDER = fileURLToPath(new URL("../../target/screenshots/", import.meta.url));
const WINDOW = { width: 800, height: 600 };

/**
 * Each gives the same few things: `open(url)`, `reload()`, `evaluate(fn, ...args)`, `stroke(points)` (press at the
 * first, release at the last), `screenshot()` and `close()`.
 */
const BROWSERS = { firefox: startFirefox, webkit: startWebKit };

test.skip(process.platform !== "linux", "Firefox and WebKit are played only on Linux");

let site;
test.beforeAll(async () => (site = await startSite()));
test.afterAll(() => site.stop());

for (const [name, start] of Object.entries(BROWSERS)) {
  test(`${name} fetches each file once, and a game is won in it by mouse`, async () => {
    mkdirSync(FOLDER, { recursive: true });
    const browser = await start(WINDOW);
    const photograph = async (scene) =>
      writeFileSync(`${FOLDER}${name}-${scene}.png`, await browser.screenshot());
    try {
      await expectOneFetchEach(browser);
      await winGame(browser, site.url, photograph);
    } catch (error) {
      await photograph("failure");
      throw error;
    } finally {
      await browser.close();
    }
  });
}
