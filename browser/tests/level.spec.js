// The player's rating and medals in Statistics.

import { expect, test } from "../support/fixtures.js";
import { almostWon } from "../support/games.js";

test("a rated win shows in Statistics, and its rating is gone once hidden", async ({ table, page }) => {
  const { game, lastMove } = almostWon({ deal: 6 });
  await table.resume(game, {}, { origin: "easy", rating: 700 });
  await table.play(lastMove);
  await expect(table.dialog).toContainText("900");
  await table.reload();
  await table.openSheet("Statistics");
  await expect(page.locator("#rating")).toHaveText("900");
  await expect(page.locator("#gold-medals")).toHaveText("1");
  await expect(page.getByRole("img", { name: "Rating, from 700 at first to 900 now" })).toBeVisible();

  await table.press("Close", table.dialog);
  await table.openSheet("Settings");
  await table.dialog.getByLabel("Hide ratings").check();
  await table.press("Close", table.dialog);
  await table.openSheet("Statistics");
  await expect(page.locator("#gold-medals")).toHaveText("1");
  await expect(page.locator("body")).not.toContainText(/\b900\b|Your rating/, { useInnerText: true });
});
