// Wins a game in Firefox and in WebKit, goes on through the other screens, and photographs each.

import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { expect, test } from "@playwright/test";

import { misfits, WORDED } from "../support/fit.js";
import { Player } from "../support/player.js";
import { startSite } from "../support/site.js";
import { startFirefox } from "./firefox.js";
import { winGame } from "./game.js";
import { expectOneFetchEach } from "./loading.js";
import { TOUR } from "./tour.js";
import { startWebKit } from "./webkit.js";

const FOLDER = fileURLToPath(new URL("../../target/screenshots/", import.meta.url));
const WINDOW = { width: 800, height: 600 };

const BROWSERS = { firefox: startFirefox, webkit: startWebKit };

test.skip(process.platform !== "linux", "Firefox and WebKit are played only on Linux");

let site;
test.beforeAll(async () => (site = await startSite()));
test.afterAll(() => site.stop());

for (const [name, start] of Object.entries(BROWSERS)) {
  test(`${name} fetches each file once, wins a game by mouse, and works every screen`, async () => {
    mkdirSync(FOLDER, { recursive: true });
    const browser = await start(WINDOW);
    const player = new Player(browser);
    const photograph = async (scene) => {
      const screenshot = await browser.screenshot();
      writeFileSync(`${FOLDER}${name}-${scene}.png`, screenshot);
      return screenshot;
    };
    const look = async (scene) => {
      expect.soft(await browser.evaluate(misfits, WORDED), scene).toEqual([]);
      return photograph(scene);
    };
    try {
      await expectOneFetchEach(browser);
      await test.step("a game", () => winGame(player, site.url, look));
      for (const [step, go] of Object.entries(TOUR)) await test.step(step, () => go(player, look));
    } catch (error) {
      await photograph("failure");
      throw error;
    } finally {
      await browser.close();
    }
  });
}
