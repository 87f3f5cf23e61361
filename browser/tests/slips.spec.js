// A press acts only on what the player aimed at.

import { expect, test } from "../support/fixtures.js";
import { after, scene, winningMoves } from "../support/games.js";
import { doubleClick, doubleTap, enterTwice, holdEnter, middleOf } from "../support/presses.js";
import { PHONE } from "../support/table.js";

const button = (within, name) => within.getByRole("button", { name, exact: true });

async function offerFinish(table) {
  await table.resume(after({ deal: 6 }, winningMoves({ deal: 6 }).slice(0, -4)));
  return button(table.notice, "Finish");
}

async function expectResult(table) {
  await expect(table.dialog).toContainText("You won");
  await expect(table.stat("score")).toHaveText("260");
}

test("after a click on Restart and play by letter keys, Enter does not restart", async ({ table, page }) => {
  await table.resume({ deal: 1, moves: "D D" });
  await table.press("Restart");
  await table.play("D JS-F", "keys");
  await expect(page.locator("[data-slot]:focus")).toHaveCount(1);
  await page.keyboard.press("Enter");
  expect((await table.stored()).moves).toMatch(/^D JS-F/);
});

for (const [name, pressTwice, device] of [
  ["double-click", doubleClick, { viewport: PHONE.viewport }],
  ["double-tap", doubleTap, PHONE],
]) {
  test.describe(`a ${name}`, () => {
    test.use(device);

    test("on Finish leaves the result on screen", async ({ table, page }) => {
      await pressTwice(page, await middleOf(await offerFinish(table)));
      await expectResult(table);
    });

    test("on a review's Done does not press the toolbar that comes back", async ({ table, page }) => {
      await table.resume({ deal: 16, moves: "KS-4 QD-4 D D 6D-2 7H-1 6C-1" });
      await table.press("New game");
      await table.press("Leave it", table.dialog);
      await table.play("D D");
      await table.press("Undo");
      await table.openSheet("Statistics");
      await table.press("Review deal 16", table.dialog);
      await pressTwice(page, await middleOf(button(page, "Done")));
      await expect(page.locator("#viewer")).toBeHidden();
      expect((await table.stored()).moves).toBe("D");
    });

    test("on a dialog's Close does not turn the stock under it", async ({ table, page }) => {
      await table.resume({ deal: 1, moves: "D" });
      const stock = await table.middle("stock");
      await table.openSheet("Help");
      // Where Close lies depends on the window, so the dialog is slid until it is over the stock.
      const close = await middleOf(button(table.dialog, "Close"));
      const slide = `${stock.x - close.x}px ${stock.y - close.y}px`;
      await table.dialog.evaluate((dialog, slide) => (dialog.style.translate = slide), slide);
      await pressTwice(page, stock);
      await expect(table.dialog).toBeHidden();
      await table.expectToShow({ deal: 1, moves: "D" });
    });
  });
}

for (const [name, press] of [
  ["pressed twice", enterTwice],
  ["held", holdEnter],
]) {
  test(`Enter ${name} on Finish leaves the result on screen`, async ({ table, page }) => {
    await (await offerFinish(table)).focus();
    await press(page);
    await expectResult(table);
  });

  test(`Enter ${name} on New game leaves its question unanswered`, async ({ table, page }) => {
    await table.resume(scene("top-card-fits-elsewhere"));
    await button(page.locator("header"), "New game").focus();
    await press(page);
    await expect(table.dialog).toContainText("Leave this game?");
  });
}

test("text selected out onto the backdrop leaves the dialog open, and a press there closes it", async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 1200, height: 600 });
  await table.resume({ deal: 1 });
  await table.openSheet("Help");
  const lead = await table.dialog.locator(".lead").boundingBox();
  const text = { x: lead.x + 200, y: lead.y + 10 };
  const backdrop = { x: 20, y: text.y };
  await table.hold(text, { ...text, x: text.x - 150 });
  expect(await page.evaluate(() => String(getSelection()))).not.toBe("");
  await page.mouse.move(backdrop.x, backdrop.y);
  await page.mouse.up();
  await expect(table.dialog).toBeVisible();
  await table.click(backdrop);
  await expect(table.dialog).toBeHidden();
});
