// The page before the game starts, on hosts that are slow, or wrong.

import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "../support/fixtures.js";
import { almostWon, savedGame } from "../support/games.js";
import { frontPage, hanging, missing } from "../support/host.js";
import { folderOf } from "../support/versions.js";

test.use({ serviceWorkers: "allow" });

const PATH = "/canfield/";
const LINKED = ["files.js", "offline.js", "language.js", "deferred.js", "web.js", "style.css"];
/** What start.js waits for. */
const NEEDED = ["en.ftl", "deck.svg", ...LINKED, "web_bg.wasm"];

/** Opens the page without waiting for its files. */
async function arrive(page, url) {
  await page.goto(url, { waitUntil: "commit" });
  await page.locator("#halted").waitFor({ state: "attached" });
}

/** Skips to where the loading screen loses patience. */
const waitLong = (page) =>
  page.evaluate(() => {
    for (const animation of document.getElementById("loading").getAnimations({ subtree: true })) {
      animation.finish();
    }
  });

const retry = (page) => page.getByRole("link", { name: "Try again" });

test("the loading screen needs nothing but the page", async ({ page, host, files }) => {
  for (const ending of [".js", ".css", ".wasm"]) host.misbehave(ending, hanging);
  await arrive(page, host.publish(PATH, files));
  await expect(page.locator("#loading-text")).toBeVisible();
  await expect(page.locator("#loading")).toHaveCSS("background-image", /gradient/);
  await expect(retry(page)).toHaveCount(0);
});

for (const file of ["start.js", ...NEEDED]) {
  test(`a hanging ${file} is reported, and the game starts if it comes after all`, async ({
    page,
    table,
    host,
    files,
  }) => {
    let arrives;
    const late = new Promise((resolve) => (arrives = resolve));
    host.misbehave(`/${file}`, () => late);
    await arrive(page, host.publish(PATH, files));
    await waitLong(page);
    await expect(page.getByRole("alert")).toContainText("has not loaded");
    await expect(page.locator("#loading-text")).toBeHidden();
    arrives();
    await table.ready();
    await expect(page.locator("#loading")).toBeHidden();
  });
}

test("a missing start.js is reported, and another try keeps the link", async ({
  page,
  table,
  host,
  files,
}) => {
  const mend = host.misbehave("/start.js", missing);
  await arrive(page, `${host.publish(PATH, files)}?deal=7`);
  await waitLong(page);
  await expect(page.getByRole("alert")).toContainText("has not loaded");
  mend();
  await retry(page).click();
  await expect(table.stat("deal")).toHaveText("7");
});

for (const file of NEEDED) {
  test(`the front page in place of ${file} is refused, and not remembered`, async ({
    page,
    table,
    host,
    files,
  }) => {
    // Without a service worker, only the page can clear the browser's cache of it.
    host.misbehave("service-worker.js", missing);
    const mend = host.misbehave(`/${file}`, frontPage(files));
    await page.goto(host.publish(PATH, files));
    await expect(page.getByRole("alert")).toContainText("could not start");
    mend();
    await expect(async () => {
      await page.reload();
      await expect(page.locator("#table[data-ready]")).toBeVisible({ timeout: 3000 });
    }).toPass({ timeout: 30_000 });
    await table.play("D");
  });
}

for (const file of ["start.js", ...LINKED]) {
  test(`a ${file} that is valid but not this version's is not used`, async ({ page, host, files }) => {
    const path = folderOf(files) + file;
    const url = host.publish(PATH, new Map([...files, [path, `${files.get(path)}/**/`]]));
    await page.goto(url);
    if (file === "start.js") await waitLong(page);
    await expect(page.getByRole("alert")).toContainText(
      file === "start.js" ? "has not loaded" : "could not start",
    );
    await expect(page.locator("#table[data-ready]")).toHaveCount(0);
  });
}

test("a later part that is missing is asked for at each touch, and not in between", async ({
  page,
  table,
  host,
  files,
}) => {
  host.misbehave("service-worker.js", missing);
  const mend = host.misbehave("/later.css", missing);
  await page.goto(host.publish(PATH, files));
  await table.ready();
  await table.press("Help");
  await expect(table.banner).toContainText("could not be loaded");
  await page.waitForTimeout(1000);
  const asked = () => host.requests.filter((path) => path.endsWith("/later.css")).length;
  const askedAtFirst = asked();
  await page.waitForTimeout(1000);
  expect(asked()).toBe(askedAtFirst);
  mend();
  await table.openSheet("Help");
});

test("a win is celebrated even if the later part comes after it", async ({ page, table, host, files }) => {
  let arrives;
  const late = new Promise((resolve) => (arrives = resolve));
  host.misbehave("service-worker.js", missing);
  host.misbehave("/later.css", () => late);
  const { game, lastMove } = almostWon({ deal: 6 });
  await page.addInitScript((stored) => Object.assign(localStorage, stored), savedGame(game));
  await page.goto(host.publish(PATH, files));
  await table.ready();
  await table.play(lastMove, "keys");
  await expect(table.notice).toContainText("Loading");
  arrives();
  await expect(table.dialog).toContainText("You won");
  await expect(page.locator("#cards")).toHaveClass(/wheel/);
});

test("the message that the game cannot start is accessible", async ({ page, host, files }) => {
  host.misbehave(".wasm", missing);
  await page.goto(host.publish(PATH, files));
  await expect(page.locator("#cannot-start")).toBeVisible();
  await waitLong(page);
  expect((await new AxeBuilder({ page }).include("#loading").analyze()).violations).toEqual([]);
});

test("a panic is reported", async ({ page, table, faults }) => {
  await table.open();
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await expect(page.locator("#halted")).toBeVisible();
  await expect.poll(() => faults.splice(0)).toHaveLength(1);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page asks for it, and does not claim to be loading", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("#no-script")).toBeVisible();
    await expect(page.locator("#loading-text")).toBeHidden();
  });
});
