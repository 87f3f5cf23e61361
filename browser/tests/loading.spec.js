// The page before the game starts, on hosts that are slow, or wrong.

import { expectNoViolations } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { almostWon, savedGame } from "../support/games.js";
import { frontPage, hanging, missing } from "../support/host.js";
import { MOTION } from "../support/table.js";
import { folderOf } from "../support/versions.js";

const PATH = "/canfield/";
const LINKED = ["files.js", "offline.js", "language.js", "dialogs.js", "web.js", "style.css"];
/** What start.js waits for. */
const NEEDED = ["en.first.txt", "deck.json", ...LINKED, "web_bg.wasm"];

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
    const mend = host.misbehave(`/${file}`, frontPage(files));
    await page.goto(host.publish(PATH, files));
    await expect(page.getByRole("alert")).toContainText("could not start");
    mend();
    // The first reload may still meet the cached answer, and then fetches the file afresh for the second.
    await page.reload();
    const size = [...files].find(([path]) => path.endsWith(`/${file}`))[1].length;
    const hasCome = (size) =>
      performance.getEntriesByType("resource").some((file) => file.decodedBodySize === size);
    await page.waitForFunction(hasCome, size);
    await table.reload();
    await table.play("D");
  });
}

test("a script or style that is valid but not this version's is not used", async ({ page, host, files }) => {
  for (const file of ["start.js", ...LINKED]) {
    const path = folderOf(files) + file;
    await page.goto(host.publish(PATH, new Map([...files, [path, `${files.get(path)}/**/`]])));
    if (file === "start.js") await waitLong(page);
    const message = file === "start.js" ? "has not loaded" : "could not start";
    await expect(page.getByRole("alert"), file).toContainText(message);
    await expect(page.locator("#table[data-ready]"), file).toHaveCount(0);
  }
});

test("a first visit plays without any file of the coach or the trainer, and a hint waits for them", async ({
  page,
  table,
  host,
  files,
}) => {
  let arrives;
  const late = new Promise((resolve) => (arrives = resolve));
  const LATER = ["split_dialogs.wasm", "dialogs.css", "en.txt"];
  for (const file of LATER) host.misbehave(`/${file}`, () => late);
  // With the time stopped, nothing is fetched because the table has settled.
  await page.clock.install();
  await table.stopTime();
  await page.goto(host.publish(PATH, files));
  await page.locator("#table[data-ready]").waitFor();
  const asked = host.requests.map((path) => path.split("/").pop());
  const FIRST = ["", "start.js", "classic-3-safe.ratings", ...NEEDED];
  expect(asked.filter((file) => !FIRST.includes(file) && !/icon|manifest/.test(file))).toEqual([]);

  // The build keeps a message only if the first module can say it.
  const [first, all] = ["en.first.txt", "en.txt"].map((file) => files.get(`${folderOf(files)}words/${file}`));
  for (const words of ["A mistake", "Well found", "Follow the arrow", "Games played", "Look first"]) {
    expect(
      [first, all].map((lines) => lines.includes(words)),
      words,
    ).toEqual([false, true]);
  }

  await page.clock.resume();
  await table.play("D");
  await table.press("Hint");
  await expect(table.notice).toContainText("Loading");
  arrives();
  await expect(page.locator(".target").first()).toBeAttached();
});

test("missing dialogs are asked for when one is opened, and not in between", async ({
  page,
  table,
  host,
  files,
}) => {
  const mend = host.misbehave("/dialogs.css", missing);
  await page.clock.install();
  await page.goto(host.publish(PATH, files));
  await table.ready();
  await table.press("Help");
  await expect(table.banner).toContainText("could not be loaded");
  // A page that asked again by itself would never go quiet.
  await expect(async () => {
    const asked = host.requests.length;
    await page.clock.runFor(10_000);
    await page.evaluate(() => fetch("index.html").then(({ ok }) => ok));
    expect(host.requests.slice(asked)).toEqual([`${PATH}index.html`]);
  }).toPass({ timeout: 20_000 });
  mend();
  await table.openSheet("Help");
});

test("a win is celebrated even if the dialogs come after it", async ({ page, table, host, files }) => {
  let arrives;
  const late = new Promise((resolve) => (arrives = resolve));
  host.misbehave("/dialogs.css", () => late);
  const { game, lastMove } = almostWon({ deal: 6 });
  await page.emulateMedia(MOTION);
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
  await expectNoViolations(page, "the message", "#loading");
});

test("an error of the game's own halts it in front of any dialog, and Reload goes on", async ({
  page,
  table,
  faults,
}) => {
  const halted = page.locator("#halted");
  await table.open("?deal=1");
  await page.evaluate(() => reportError(new Error("an extension's")));
  await table.play("D");
  await table.openSheet("Settings");
  await expect(halted).toBeHidden();

  await page.evaluate(() => (Intl.NumberFormat = undefined));
  await page.locator(".change-game").click();
  await expectNoViolations(page, "the message", "#halted");
  await page.keyboard.press("Escape");
  await Promise.all([page.waitForEvent("load"), table.press("Reload", halted)]);
  await table.ready();
  await table.expectToShow({ deal: 1, moves: "D" });

  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await expect(halted).toBeVisible();
  await page.keyboard.press("d");
  expect((await table.stored()).moves, "nothing is played behind the message").toBe("D");
  await expect.poll(() => faults.length).toBe(3);
  faults.length = 0;
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page asks for it, and does not claim to be loading", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("#no-script")).toBeVisible();
    await expect(page.locator("#loading-text")).toBeHidden();
  });
});
