// What the player gets when the host fails to deliver a table of winnable deals.

import { expect, test } from "../support/fixtures.js";
import { frontPage } from "../support/host.js";

const origin = (page) => page.evaluate(() => JSON.parse(localStorage["canfield.game"]).data.origin);

test("a deal table answered with HTML is never used, and the player is told", async ({
  table,
  page,
  host,
  files,
}) => {
  const mend = host.misbehave(".ratings", frontPage(files));
  await page.goto(host.publish("/", files));
  await expect(table.notice).toContainText("could not be loaded, so this is any shuffle");
  await table.ready();
  await table.play("D", "keys");
  expect(await origin(page)).toBe("shuffle");

  mend();
  await table.press("New game");
  await table.press("Leave it", table.dialog);
  await expect.poll(() => origin(page)).toMatch(/easy|medium/);
});

test("daily deals answered with HTML are never used, and the warning goes after a good try", async ({
  table,
  page,
  host,
  files,
}) => {
  const mend = host.misbehave(".daily", frontPage(files));
  await page.goto(`${host.publish("/", files)}?deal=1`);
  await table.ready();
  await table.openSheet("Today");
  await table.press("Play Daily deal", table.dialog);
  const warning = page.getByRole("alert").filter({ hasText: "The daily deals could not be loaded" });
  await expect(warning.last()).toBeVisible();
  await expect(table.stat("deal")).toHaveText("1");

  mend();
  if (await table.dialog.isHidden()) await table.openSheet("Today");
  await table.press("Play Daily deal", table.dialog);
  await expect(page.locator("#deal-kind")).toHaveText("Daily");
  await expect(warning).toHaveCount(0);
});
