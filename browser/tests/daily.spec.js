import { expect, test } from "../support/fixtures.js";
import { winningMoves } from "../support/games.js";

/** Opens a day's deal, and gives its number. */
async function openDay(table, name = "Play today's deal") {
  await table.press("Deals");
  await table.press(name, table.dialog);
  await expect(table.dialog).toHaveCount(0);
  return (await table.stored()).deal;
}

test.describe("in New York, where the clocks go forward on 8 March 2026", () => {
  test.use({ timezoneId: "America/New_York" });

  test("today's deal follows the local date", async ({ table, page }) => {
    await table.resume({ deal: 1 });
    const deals = [];
    for (const time of ["07T23:59:00-05:00", "08T00:01:00-05:00", "08T23:59:00-04:00", "09T00:01:00-04:00"]) {
      await page.clock.setFixedTime(new Date(`2026-03-${time}`));
      deals.push(await openDay(table));
    }
    expect(deals[1]).toBe(deals[2]);
    expect(new Set(deals).size).toBe(3);
    expect(await openDay(table, "7 March 2026")).toBe(deals[0]);
    await table.press("Deals");
    await expect(table.dialog.getByRole("button", { name: "10 March 2026" })).toBeDisabled();
  });
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland", permissions: ["clipboard-read", "clipboard-write"] });

  test("a daily deal won after midnight counts for its own date, and its result names the mode and any help", async ({
    table,
    page,
  }) => {
    await page.clock.setFixedTime(new Date("2026-05-10T23:58:00+12:00"));
    await table.resume({ deal: 1 }, { speed: "instant" });
    const deal = await openDay(table);
    await table.press("Hint");
    await expect(page.locator("#announcer")).toContainText("Hint:");
    const moves = winningMoves({ deal });
    await table.play(moves.slice(0, 5), "keys");
    await page.clock.setFixedTime(new Date("2026-05-11T00:07:00+12:00"));
    await table.play(moves.slice(5), "keys");

    await table.press("Copy result", table.dialog);
    await expect(table.dialog).toContainText("Copied.");
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    for (const part of ["10 May 2026", "Classic, Draw 3", "with help", `?deal=${deal}&`])
      expect(shared).toContain(part);
    await table.press("Close", table.dialog);
    await table.press("Deals");
    await expect(table.dialog.getByRole("button", { name: /, won$/ })).toHaveText(["10"]);
  });
});
