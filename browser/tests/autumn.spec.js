// In New York, 1 November 2026 has 25 hours: at 06:00 UTC, 2:00 becomes 1:00 again.

import { expect, test } from "../support/fixtures.js";

test.use({ timezoneId: "America/New_York" });

async function openAt(table, time) {
  await table.page.clock.install({ time: new Date(time) - 600_000 });
  await table.open("?deal=1");
  await table.page.clock.pauseAt(new Date(time));
}

test("the clock runs evenly through the hour that comes twice", async ({ table, page }) => {
  const localTime = () => page.evaluate(() => new Date().toTimeString().slice(0, 5));
  await openAt(table, "2026-11-01T05:59:50Z");
  expect(await localTime()).toBe("01:59");
  await table.play("D", "keys");
  await page.clock.runFor(20_500);
  expect(await localTime()).toBe("01:00");
  await expect(table.stat("time")).toHaveText("0:20");
});

test("the day of 25 hours lasts until its own midnight, also in open Today", async ({ table, page }) => {
  const today = table.dialog.locator("[aria-current=date]");
  await openAt(table, "2026-11-02T04:59:00Z");
  await table.openSheet("Today");
  await expect(today).toHaveText("1");
  await page.clock.runFor(121_000);
  await expect(today).toHaveText("2");
});
