import { expectNoViolations } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { almostWon, movesOf } from "../support/games.js";
import { PHONE } from "../support/table.js";

/** Opens a day's deal, and gives its number. */
async function openDay(table, name = "Play today's deal") {
  await table.openSheet("Deals");
  await table.press(name, table.dialog);
  await expect(table.dialog).toHaveCount(0);
  await expect(table.page.locator("#deal-kind")).toHaveText("Daily");
  return (await table.stored()).deal;
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("today's deal is one press from the table, and marked until it is played", async ({ table, page }) => {
    const today = page.locator("#today");
    const mark = () => today.evaluate((button) => getComputedStyle(button, "::after").content);
    await page.clock.setFixedTime(new Date("2026-05-10T12:00"));
    await table.resume({ deal: 1 });
    await expect(today).toHaveAccessibleName("Today's deal, not played yet");
    expect(await mark()).not.toBe("none");
    await today.tap();
    await expect(page.locator("#deal-kind")).toHaveText("Daily");
    await expect(page.locator("#stats .date")).toHaveText("May 10");
    await table.play("D", "touch");
    await table.press("New game");
    await table.press("Leave it", table.dialog);
    await expect(today).toHaveAccessibleName("Today's deal");
    expect(await mark()).toBe("none");
  });
});

test("today's deal is offered on each day's first visit, without taking the focus", async ({
  table,
  page,
}) => {
  await page.clock.setFixedTime(new Date("2026-05-10T12:00"));
  await table.resume({ deal: 1 });
  await expect(table.notice).toContainText("Today's deal is waiting");
  await expect(page.locator(":focus, dialog[open]")).toHaveCount(0);
  await expectNoViolations(page, "the offer");
  await table.offer("No thanks").click();
  await expect(table.notice.getByRole("status")).toBeEmpty();

  await table.reload();
  // The mark and the offer come together.
  await expect(page.locator("#today")).toHaveAccessibleName(/not played yet/);
  await expect(table.notice.getByRole("status")).toBeEmpty();

  await page.clock.setFixedTime(new Date("2026-05-11T12:00"));
  await table.reload();
  await table.offer("Play it").click();
  await expect(page.locator("#stats .date")).toHaveText("May 11");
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
    await expect(table.dialog.locator(".standing dd")).toHaveText(["1", "1 of 31"]);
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
    await table.openSheet("Deals");
    await expect(table.dialog.getByRole("button", { name: "March 10, 2026" })).toBeDisabled();
  });
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland", permissions: ["clipboard-read", "clipboard-write"] });

  test("a daily deal won after midnight counts for its own date, and its result names the mode and any help", async ({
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
    for (const part of ["May 10, 2026", "Classic, Draw 3", "with help", `?deal=${deal}&`])
      expect(shared).toContain(part);
    await table.press("Close", table.dialog);
    await table.openSheet("Deals");
    await expect(table.dialog.getByRole("button", { name: /, won$/ })).toHaveText(["10"]);
  });
});
