// The browser's Back closes what is open, and otherwise leaves the site.

import { expect, test } from "../support/fixtures.js";
import { scene } from "../support/games.js";

const GAME = scene("stuck");

/** The browser's own button. `page.goBack` would wait for an entry that the page may pass straight through. */
async function goBack(page) {
  const devtools = await page.context().newCDPSession(page);
  const { currentIndex, entries } = await devtools.send("Page.getNavigationHistory");
  await devtools.send("Page.navigateToHistoryEntry", { entryId: entries[currentIndex - 1].id });
}

async function expectBackToLeave(page) {
  await goBack(page);
  await expect(page).toHaveURL("about:blank");
}

test.beforeEach(({ table }) => table.resume(GAME));

test("Back closes a review, a question and the dialog under it, and then leaves the site", async ({
  table,
  page,
}) => {
  await table.press("Review", table.notice);
  await expect(page.locator("#viewer")).toBeVisible();
  await goBack(page);
  await expect(page.locator("#viewer")).toBeHidden();

  await table.openSheet("Statistics");
  await table.press("Reset", table.dialog);
  await expect(page.locator("#question")).toBeVisible();
  await goBack(page);
  await expect(page.locator("#question")).toBeHidden();
  await expect(page.locator("#statistics")).toBeVisible();
  await goBack(page);
  await expect(table.dialog).toBeHidden();
  await table.expectToShow(GAME);
  await expectBackToLeave(page);
});

test("Back leaves the site when nothing is open", ({ page }) => expectBackToLeave(page));

test("one Back leaves the site after dialogs were closed by their buttons", async ({ table, page }) => {
  await table.changeSettings();
  await table.openSheet("Statistics");
  await table.press("Reset", table.dialog);
  await table.press("Keep them", table.dialog);
  await table.press("Close", table.dialog);
  await expect(table.dialog).toBeHidden();
  await expectBackToLeave(page);
});
