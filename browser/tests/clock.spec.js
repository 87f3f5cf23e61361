import { expect, test } from "../support/fixtures.js";

/** Stops the page's time, so that only the test moves it. */
async function openWithClock(table) {
  await table.page.clock.install({ time: new Date("2026-06-01T12:00") });
  await table.open("?deal=1");
  await table.page.clock.pauseAt(new Date("2026-06-01T13:00"));
  return table.page.clock;
}

function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("the clock starts at the first move, and Undo gives nothing back", async ({ table, page }) => {
  const clock = await openWithClock(table);
  await expect(table.stat("time")).toHaveText("0:00");
  await table.play("D", "keys");
  await clock.runFor(61_500);
  await page.keyboard.press("Control+z");
  await clock.runFor(2_000);
  await expect(table.stat("time")).toHaveText("1:03");
  await table.press("Restart");
  await clock.runFor(2_000);
  await expect(table.stat("time")).toHaveText("0:00");
});

test("hiding the page or changing the system clock adds nothing", async ({ table, page }) => {
  const clock = await openWithClock(table);
  await table.play("D", "keys");
  await clock.runFor(5_500);
  await setHidden(page, true);
  await clock.runFor(60_000);
  await setHidden(page, false);
  await expect(table.stat("time")).toHaveText("0:05");
  for (const date of ["2031-01-01", "2020-01-01"]) {
    await clock.setSystemTime(new Date(date));
    await clock.runFor(1_000);
  }
  await expect(table.stat("time")).toHaveText("0:07");
  await page.reload();
  await expect(table.stat("time")).toHaveText("0:07");
});

test("with a dialog open, time, taps and shortcuts leave the table alone", async ({ table, page }) => {
  const clock = await openWithClock(table);
  await table.play("D", "keys");
  const stock = await table.middle("stock");
  for (const dialog of ["Pause", "Settings", "Help"]) {
    await table.openSheet(dialog);
    await clock.runFor(10_000);
    for (const key of ["d", "Control+z", "n", "h", "r", "4"]) await page.keyboard.press(key);
    await expect(page.locator("dialog[open]"), dialog).toHaveCount(1);
    await table.click(stock);
    await expect(table.stat("time"), dialog).toHaveText("0:00");
    await table.expectToShow({ deal: 1, moves: "D" });
    await page.keyboard.press("Escape");
  }
});

test("a pause covers the whole table", async ({ table, page }) => {
  await table.open("?deal=1");
  await page.keyboard.press("p");
  expect(await table.dialog.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await expect(table.dialog).toHaveCSS("background-color", /^rgb\(/);
  await table.press("Resume", table.dialog);
  await table.play("D");
});

test("the clock counts the time that a card is held", async ({ table, page }) => {
  const clock = await openWithClock(table);
  await table.play("D", "keys");
  await table.hold(table.grip("QC"), table.middle("column-4"));
  await clock.runFor(9000);
  await page.mouse.up();
  await expect(table.stat("moves")).toHaveText("2");
  const { time_ms } = JSON.parse(await page.evaluate(() => localStorage["canfield.game"])).data;
  expect(time_ms).toBe(9000);
});
