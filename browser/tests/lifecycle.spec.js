// A tab in the background, which a phone freezes and may then discard.
// Playwright keeps every page visible, and a visible page cannot be frozen, so Puppeteer drives these.

import { launchOptions } from "../support/chromium.js";
import { expect, test as base } from "../support/fixtures.js";
import { ask } from "../support/games.js";
import { missing } from "../support/host.js";
import { Player } from "../support/player.js";
import { startPuppeteer } from "../support/puppeteer.js";

const HOUR_MS = 3_600_000;

class Tab extends Player {
  async open(url) {
    const { page } = this.browser;
    this.devtools = await page.createCDPSession();
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    await page.evaluateOnNewDocument(() => {
      performance.now = () => window.uptimeMs ?? 0;
      document.addEventListener("freeze", () => (window.isFrozen = true));
      // A page that is discarded is not told.
      addEventListener("pagehide", (event) => event.stopImmediatePropagation(), { capture: true });
    });
    await this.browser.open(url);
    await this.sitDown();
  }

  /** The page's time stands still but for this. */
  pass(ms) {
    return this.browser.evaluate((ms) => (window.uptimeMs = performance.now() + ms), ms);
  }

  async freeze() {
    await this.devtools.send("Emulation.setFocusEmulationEnabled", { enabled: false });
    await this.devtools.send("Page.setWebLifecycleState", { state: "frozen" });
    await this.until("the freeze", () => window.isFrozen && document.hidden);
  }

  async comeBack() {
    await this.devtools.send("Page.setWebLifecycleState", { state: "active" });
    await this.devtools.send("Emulation.setFocusEmulationEnabled", { enabled: true });
    await this.until("the page in view", () => !document.hidden);
  }

  async comeBackDiscarded() {
    await this.browser.reload();
    await this.comeBack();
    await this.sitDown();
  }
}

const test = base.extend({
  async tab({ host, files }, use) {
    const args = [...launchOptions.args, "--no-sandbox"];
    const browser = await startPuppeteer({ ...launchOptions, args, headless: "shell" });
    const faults = [];
    browser.page.on("pageerror", (fault) => faults.push(String(fault)));
    try {
      const tab = new Tab(browser);
      host.misbehave("service-worker.js", missing);
      await tab.open(`${host.publish("/", files)}?deal=1`);
      await use(tab);
    } finally {
      await browser.close();
    }
    expect(faults).toEqual([]);
  },
});

test("an hour frozen adds nothing to the clock, and the hint that was on its way still comes", async ({
  tab,
  host,
}) => {
  let arrives;
  const late = new Promise((resolve) => (arrives = resolve));
  host.misbehave("/worker_bg.wasm", () => late);
  await tab.play(["D"]);
  await tab.press("Hint", "header");
  await expect.poll(() => host.requests.join()).toContain("worker_bg.wasm");
  await tab.pass(2_000);
  await tab.expectText("#notice-text", /Thinking/);
  await tab.freeze();
  await tab.pass(HOUR_MS);
  await tab.comeBack();
  await tab.pass(1_000);
  await tab.expectText("[data-stat=time]", "0:03");
  arrives();
  await tab.expectText("#notice-text", ask("hint", { deal: 1, moves: "D" }).reason);
});

test("a discarded tab comes back with its game, its time and what was being typed", async ({ tab }) => {
  const { page } = tab.browser;
  await tab.play(["D", "QC-4"]);
  await tab.pass(4_000);
  await tab.freeze();
  await tab.comeBackDiscarded();
  await tab.expectText("[data-stat=time]", "0:04");
  await tab.play(["D"]);
  await tab.expectText("[data-stat=moves]", "3");

  const openField = async () => {
    await tab.press("Deals", "header");
    await tab.waitFor("#deals[open]");
    if (await page.$("details:not([open]) .field input")) await tab.press("By number", "#deals");
    return page.waitForSelector("#deals .field input", { visible: true });
  };
  await (await openField()).type("1894");
  await tab.freeze();
  await tab.comeBackDiscarded();
  expect(await (await openField()).evaluate((field) => field.value)).toBe("1894");
});
