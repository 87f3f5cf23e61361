// What the table offers and says, and where.

import { overlaps } from "../support/fit.js";
import { expect, test } from "../support/fixtures.js";
import { almostWon, ask, exportFile, scene } from "../support/games.js";
import { INPUTS, MOTION, PHONE } from "../support/table.js";

const gap = (a, b) =>
  Math.hypot(
    Math.max(0, a.x - b.x - b.width, b.x - a.x - a.width),
    Math.max(0, a.y - b.y - b.height, b.y - a.y - a.height),
  );

for (const [by, device] of Object.entries(INPUTS)) {
  test.describe(`by ${by}`, () => {
    test.use(device);

    test("a first visit says that its deal can be won, and offers a lesson", async ({ table, page }) => {
      await table.open();
      await expect(table.notice).toContainText("This deal can be won");
      await expect(page.locator(":focus, dialog[open]")).toHaveCount(0);
      const face = page.locator("[data-pile=reserve] img");
      await expect(face).toHaveAttribute("data-picture", by === "touch" ? /^large-/ : /^(?!large-)/);
      await table.use(table.offer("Learn to play"), by);
      await expect(page.locator("#deal-kind")).toHaveText("Lesson");
    });

    test("a lost game gets a result, and its cards stay in play", async ({ table, page }) => {
      const game = scene("stuck");
      const { score } = ask("show", game);
      await table.resume(game);
      await expect(table.notice.getByRole("definition")).toHaveText([`${score / 5} of 52`]);
      await expect(page.locator(":focus, dialog[open]")).toHaveCount(0);
      await table.play("D", by);
      await table.use(page.getByRole("button", { name: "Undo" }), by);
      await table.expectToShow(game);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every target of the toolbar is 40 px, and Undo is the largest, away from Restart", async ({
    table,
    page,
  }) => {
    await table.resume({ deal: 1, moves: "D" });
    const buttons = page.locator("header").getByRole("button");
    const boxes = await buttons.evaluateAll((buttons) =>
      buttons.map((button) => [button.ariaLabel ?? button.textContent, button.getBoundingClientRect()]),
    );
    const { Undo: undo, ...others } = Object.fromEntries(boxes);
    for (const [name, { width, height }] of boxes) {
      expect.soft(Math.min(width, height), name).toBeGreaterThanOrEqual(40);
    }
    for (const [name, { width, height }] of Object.entries(others)) {
      expect.soft(width * height, name).toBeLessThan(undo.width * undo.height);
    }
    expect(undo.width).toBeGreaterThanOrEqual(1.2 * others.Restart.width);
    expect(gap(undo, others.Restart)).toBeGreaterThanOrEqual(40);
  });

  test("rules, draw and difficulty are chosen together in Deals", async ({ table }) => {
    await table.resume({ deal: 1 });
    await table.openDeals("Draw 3");
    for (const name of ["Relaxed", "Draw 1", "Hard"]) await table.dialog.getByRole("radio", { name }).tap();
    await expect(table.dialog.getByRole("group", { name: "Difficulty" })).toContainText("luck");
    await table.press("Deal", table.dialog);
    await expect.poll(() => table.stored()).toMatchObject({ rules: "relaxed", draw: "1" });
  });
});

test("a message stands beside its card, over none, with a red suit in red", async ({ table, page }) => {
  await page.clock.install();
  await table.resume({ deal: 1 });
  await table.stopTime();
  await table.click(table.grip("3H"));
  const text = page.locator("#notice-text");
  const { message, card, ink, covered } = await text.filter({ hasText: "3♥" }).evaluate((text) => {
    const box = (element) => element.getBoundingClientRect().toJSON();
    const { x, y, width, height } = box(text);
    const meets = (b) => x < b.right && b.left < x + width && y < b.bottom && b.top < y + height;
    return {
      message: box(text),
      card: box(document.querySelector('[data-card="3H"]')),
      ink: getComputedStyle(text.querySelector("b")).color,
      covered: [...document.querySelectorAll("[data-card], [data-slot=stock]")].map(box).filter(meets).length,
    };
  });
  expect(gap(message, card)).toBeLessThan(card.width);
  expect(covered).toBe(0);
  const [red, green, blue] = ink.match(/\d+/g).map(Number);
  expect(red).toBeGreaterThan(2 * Math.max(green, blue));
});

test("the win's result covers neither the wheel of cards nor the toolbar, on any screen", async ({
  table,
  page,
}) => {
  const { game, lastMove } = almostWon({ deal: 6 });
  await page.emulateMedia(MOTION);
  await table.resume(game, { speed: "fast" });
  await table.play(lastMove, "keys");
  await expect(table.dialog).toContainText("You won");
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [844, 390],
    [1440, 900],
  ]) {
    await table.resize(width, height);
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await expect(page.locator("#cards")).toHaveClass(/wheel/);
    const covered = await page.evaluate(overlaps, ["#result", "[data-card], header button, .stats div"]);
    expect(covered, `${width}×${height}`).toEqual([]);
  }
});

test("Statistics gives averages, and lists ten recent games until asked for all", async ({ table }) => {
  await table.resume({ deal: 1 });
  await expect(await table.import(exportFile(12))).toContainText("12 new games");
  await expect(table.dialog.locator("#average-time")).toHaveText(/^\d+:\d\d$/);
  await expect(table.dialog.locator(".recent li")).toHaveCount(10);
  await table.dialog.getByRole("button", { name: "Show all 12" }).press("Enter");
  await expect(table.dialog.locator(".recent li")).toHaveCount(12);
  await expect(table.dialog.locator(":focus"), "the focus stays in the sheet").toHaveCount(1);
});
