import { expect, test } from "../support/fixtures.js";
import { after } from "../support/games.js";
import { doubleTap, quickTaps } from "../support/presses.js";
import { MOTION, PHONE } from "../support/table.js";

// The compositor decides on scrolling and zooming by what has been painted.
test.use({ ...PHONE, ...MOTION, isPainted: true });

const interruptions = {
  "a cancelled touch": (table) => table.touch("touchCancel"),
  "leaving the window": async (table) => {
    await table.page.evaluate(() => dispatchEvent(new Event("blur")));
    await table.touch("touchEnd");
  },
  Escape: async (table) => {
    await table.page.keyboard.press("Escape");
    await table.touch("touchEnd");
  },
  "turning the phone": async (table) => {
    await table.page.setViewportSize({ width: 844, height: 390 });
    await expect(table.page.locator(".dragged")).toHaveCount(0);
    await table.touch("touchEnd");
  },
};

test("an interrupted drag makes no move, and the next tap works", async ({ table }) => {
  await table.open("?deal=1");
  for (const [name, interrupt] of Object.entries(interruptions)) {
    await test.step(name, async () => {
      await table.touch("touchStart", table.grip("QC"));
      await table.touch("touchMove", table.middle("column-4"));
      await expect(table.card("QC")).toHaveClass(/dragged/);
      await interrupt(table);
      await table.expectToShow({ deal: 1 });
      await table.swipe(table.grip("QC"));
      await table.expectToShow({ deal: 1, moves: "QC-4" });
      await table.press("Undo");
      await table.expectToShow({ deal: 1 });
    });
  }
});

test("a second finger is ignored", async ({ table }) => {
  await table.open("?deal=1");
  const [card, target, stock] = [table.grip("QC"), table.middle("column-4"), table.middle("stock")];
  await table.touch("touchStart", card);
  await table.touch("touchStart", card, stock);
  await table.touch("touchMove", target, stock);
  await table.touch("touchEnd");
  await table.expectToShow({ deal: 1, moves: "QC-4" });
});

test("ten fast taps on the stock are ten moves and no zoom", async ({ table, page }) => {
  await table.open("?deal=1");
  await quickTaps(page, await table.middle("stock"), 10);
  await table.expectToShow(after({ deal: 1 }, Array(10).fill("D")));
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test("a double-tap on the waste or the reserve moves one card", async ({ table }) => {
  await table.resume({ deal: 1, moves: "D" });
  await doubleTap(table.page, await table.middle("waste"));
  await doubleTap(table.page, await table.middle("reserve"));
  await table.expectToShow({ deal: 1, moves: "D JS-F QC-4" });
});
