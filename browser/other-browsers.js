// Wins a game in Firefox and in WebKit, and photographs it.

import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { startFirefox } from "./other-browsers/firefox.js";
import { winGame } from "./other-browsers/game.js";
import { expectOneFetchEach } from "./other-browsers/loading.js";
import { startWebKit } from "./other-browsers/webkit.js";
import { chosenNames } from "./support/arguments.js";
import { startSite } from "./support/site.js";

const FOLDER = fileURLToPath(new URL("../target/screenshots/", import.meta.url));
const WINDOW = { width: 1280, height: 800 };

/**
 * Each gives the same few things: `version`, `open(url)`, `reload()`, `evaluate(fn, ...args)`,
 * `stroke(points)` (press at the first, release at the last), `screenshot()` and `close()`.
 */
const BROWSERS = { firefox: startFirefox, webkit: startWebKit };

const chosen = chosenNames("browser", Object.keys(BROWSERS));

mkdirSync(FOLDER, { recursive: true });
const site = await startSite();
try {
  for (const name of chosen) await check(name);
} finally {
  site.stop();
}

async function check(name) {
  const browser = await BROWSERS[name](WINDOW);
  const photograph = async (scene) => {
    const path = `${FOLDER}${name}-${scene}.png`;
    writeFileSync(path, await browser.screenshot());
    console.log(path);
  };
  try {
    await expectOneFetchEach(browser);
    const { taps, drags } = await winGame(browser, site.url, photograph);
    console.log(`${browser.version}: won with ${taps} taps, ${drags} drags, a reload and a hint`);
  } catch (error) {
    await photograph("failure");
    throw error;
  } finally {
    await browser.close();
  }
}
