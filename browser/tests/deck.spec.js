// The cards' pictures.

import { expect, test } from "../support/fixtures.js";
import { decodePng, difference, inkOf } from "../support/pixels.js";
import { CROWDED } from "../support/showcase.js";
import { MOTION, Table } from "../support/table.js";

/** Its columns start with a number card of each suit. */
const ALL_SUITS = { game: { deal: 266 }, cards: ["8C", "5D", "4H", "4S"] };

/** Runs in the page. A `<use>` counts with the copy that it makes. */
function countElements() {
  const count = (element) => {
    const original = element.matches("use") ? [document.querySelector(element.getAttribute("href"))] : [];
    return [...element.children, ...original].reduce((sum, child) => sum + count(child), 1);
  };
  return count(document.documentElement);
}

const namesOf = (images) => images.evaluateAll((all) => all.map(({ dataset }) => dataset.picture).sort());

test("the document holds under 3,000 elements, with any sheet open", async ({ table, page }) => {
  await table.resume(CROWDED, { stock_tracker: true });
  for (const sheet of ["Statistics", "Settings", "Help"]) {
    await table.press(sheet);
    await expect(table.dialog).toBeVisible();
    expect(await page.evaluate(countElements), sheet).toBeLessThan(3000);
    await page.keyboard.press("Escape");
  }
});

test("cards that have landed leave only the faces that show, and none of a face-down card", async ({
  table,
  page,
}) => {
  await page.emulateMedia(MOTION);
  await table.resume({ deal: 1 });
  const pictures = () => namesOf(page.locator("#cards img"));
  const dealt = await pictures();
  await table.play("D D", "keys");
  await expect.poll(pictures).toHaveLength(dealt.length + 3);
  await expect(page.locator("[data-pile=waste]")).toHaveCount(6);
  await table.press("Undo");
  await table.press("Undo");
  await expect.poll(pictures).toEqual(dealt);
  await expect(page.locator(".card:not([data-card])")).toHaveCount(0);
});

for (const [style, settings] of Object.entries({
  card: { large_indices: false },
  large: { large_indices: true },
})) {
  test(`each suit of the ${style} faces takes its ink as soon as that is chosen`, async ({ table }) => {
    await table.resume(ALL_SUITS.game, settings);
    const inks = async () => {
      const found = [];
      for (const card of ALL_SUITS.cards) found.push(await inkOf(table.card(card)));
      return found;
    };
    await expect(table.card(ALL_SUITS.cards[0]).locator("img")).toHaveAttribute(
      "data-picture",
      new RegExp(`^${style}-`),
    );
    expect(await inks()).toEqual(["#1c1b22", "#b81d2a", "#b81d2a", "#1c1b22"]);
    await table.changeSettings("Four-colour deck");
    await expect.poll(inks).toEqual(["#0f6247", "#b24e00", "#b5123a", "#18214a"]);
  });
}

test("cards are as sharp after a move to a larger, denser screen as on a visit there", async ({
  browser,
  baseURL,
}) => {
  const small = { width: 320, height: 568, deviceScaleFactor: 1, mobile: false };
  const large = { width: 700, height: 700, deviceScaleFactor: 2, mobile: false };
  const photograph = async (firstScreen) => {
    const table = new Table(await browser.newPage({ baseURL, reducedMotion: "reduce", viewport: null }));
    const devtools = await table.page.context().newCDPSession(table.page);
    await devtools.send("Emulation.setDeviceMetricsOverride", firstScreen);
    await table.resume({ deal: 1 });
    await devtools.send("Emulation.setDeviceMetricsOverride", large);
    await expect.poll(async () => (await table.slot("stock").boundingBox()).width).toBeGreaterThan(60);
    await table.ready();
    const { data } = await devtools.send("Page.captureScreenshot");
    const pixels = await decodePng(table.page, data);
    await table.page.close();
    return pixels;
  };
  const [visited, moved] = [await photograph(large), await photograph(small)];
  expect(difference(visited, moved)).toBeLessThan(0.003);
});

test("Settings shows five different backs, and Help its cards", async ({ table, page }) => {
  await table.open();
  await table.openSheet("Settings");
  const backs = table.dialog.locator("[data-picture]");
  await expect(backs).toHaveCount(5);
  await table.dialog.getByLabel("Navy").click();
  const grounds = new Set();
  for (const back of await backs.all()) grounds.add(await inkOf(back));
  expect(grounds.size).toBe(5);
  expect(grounds).not.toContain(undefined);
  await page.keyboard.press("Escape");

  await table.openSheet("Help");
  await expect.poll(() => inkOf(table.dialog.locator("[data-picture=card-2H]").first())).toBe("#b81d2a");
});
