import { SCENES } from "../screenshots/scenes.js";
import { expectNoViolations } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { almostWon, movesOf, puzzles } from "../support/games.js";
import { PHONE } from "../support/table.js";

/** Opens a day's deal, and gives its number. */
async function openDay(table, name = "Play Daily deal") {
  await table.openSheet("Today");
  await table.press(name, table.dialog);
  await expect(table.dialog).toHaveCount(0);
  await expect(table.page.locator("#deal-kind")).toHaveText("Daily");
  return (await table.stored()).deal;
}

test("today's puzzle is played from Today, which then shows it solved", async ({ table, page }) => {
  // The first day has this line of the file.
  const { solution } = puzzles()[77];
  await page.clock.setFixedTime(new Date("2026-01-01T12:00"));
  await table.resume({ deal: 1 });
  await table.openSheet("Today");
  await table.press("Play Daily puzzle", table.dialog);
  await expect(page.locator("#deal-kind")).toHaveText("Puzzle");
  await table.play(solution, "keys");
  await table.openSheet("Today");
  await expect(table.dialog.getByRole("listitem").filter({ hasText: "Daily puzzle" })).toContainText(
    "Solved",
  );
});

test("the calendar names each day's medal and the month's badges", async ({ table }) => {
  await SCENES.today(table);
  const named = (name) => table.dialog.getByRole("img", { name, exact: true });
  await expect(table.dialog.locator(".streak dd")).toHaveText("6");
  await expect(table.dialog.getByRole("button", { name: "May 2, 2026, won: Gold" })).toBeVisible();
  await expect(named("Gold badge, not earned yet")).toBeVisible();
  await table.press("Earlier month", table.dialog);
  await expect(table.dialog.locator(".tiers .earned")).toHaveText(["7 days", "20 days", "30 days"]);
  await table.press("April 1, 2026, won: Bronze", table.dialog);
  await expect(table.dialog).toContainText("April 1, 2026: won in");
});

test.describe("on a phone with a share sheet", () => {
  test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

  test("a daily deal's result names its day, and is shared or copied", async ({ table, page }) => {
    await page.addInitScript(() => {
      window.shared = [];
      navigator.share = async ({ text }) => {
        if (window.failure) throw new DOMException("", window.failure);
        window.shared.push(text);
      };
    });
    await page.clock.setFixedTime(new Date("2026-05-10T12:00"));
    await table.resume({ deal: 1 });
    const deal = await openDay(table);
    const { game, lastMove } = almostWon({ deal });
    await table.play(movesOf(game)[0], "keys");
    await table.skipTo(game);
    await table.play(lastMove, "keys");
    await expect(table.dialog).toContainText("Daily deal, May 10, 2026");
    await expect(table.dialog.getByRole("img", { name: "Daily streak 1" })).toBeVisible();
    await expectNoViolations(page, "the result");

    const share = table.dialog.getByRole("button", { name: "Share result" });
    const text = table.dialog.getByLabel("Your result");
    await share.tap();
    await expect
      .poll(() => page.evaluate(() => window.shared))
      .toEqual([expect.stringContaining(`?deal=${deal}&`)]);
    await expect(text).toBeHidden();

    await table.press("Copy", table.dialog);
    await expect(table.dialog).toContainText("Copied.");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`?deal=${deal}&`);

    await page.evaluate(() => (window.failure = "NotAllowedError"));
    await share.press("Enter");
    await expect(text, "a sheet that will not open leaves the text to copy").toBeVisible();
    await expect(text).toHaveValue(/May 10, 2026/);
  });
});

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
    expect(await openDay(table, "March 7, 2026")).toBe(deals[0]);
    await table.openSheet("Today");
    await expect(table.dialog.getByRole("button", { name: "March 10, 2026" })).toBeDisabled();
  });
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland", permissions: ["clipboard-read", "clipboard-write"] });

  test("a daily deal won after midnight counts for its own date, and its result names any help", async ({
    table,
    page,
  }) => {
    await page.clock.setFixedTime(new Date("2026-05-10T23:58:00+12:00"));
    await table.resume({ deal: 1 });
    const deal = await openDay(table);
    await table.press("Hint");
    await expect(page.locator("#announcer")).toContainText("Hint:");
    const { game, lastMove } = almostWon({ deal });
    await table.play(movesOf(game)[0], "keys");
    await table.skipTo(game);
    await page.clock.setFixedTime(new Date("2026-05-11T00:07:00+12:00"));
    await table.play(lastMove, "keys");

    await table.press("Copy result", table.dialog);
    await expect(table.dialog).toContainText("Copied.");
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    for (const part of ["May 10, 2026", "🟩 🥉", "with help", `?deal=${deal}&`])
      expect(shared).toContain(part);
    await table.press("Close", table.dialog);
    await table.openSheet("Today");
    await expect(table.dialog.getByRole("button", { name: /, won: Bronze$/ })).toHaveText(["10"]);
  });
});
