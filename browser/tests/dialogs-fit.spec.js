// Every dialog is whole on small screens, also with the browser's default font doubled.

import { misfits } from "../support/fit.js";
import { expect, test } from "../support/fixtures.js";
import { almostWon, exportFile } from "../support/games.js";

async function expectWhole(table) {
  await expect(table.dialog).toBeVisible();
  const id = await table.dialog.getAttribute("id");
  await expect.poll(() => table.page.evaluate(misfits, `#${id}`), id).toEqual([]);
}

for (const [width, height, font] of [
  [320, 568, 32],
  [320, 568, 16],
  [360, 640, 24],
  [568, 320, 32],
]) {
  test.describe(`at ${width}×${height} with a ${font} px font`, () => {
    test.use({ viewport: { width, height }, reducedMotion: "reduce" });

    test.beforeEach(async ({ page, context }) => {
      const devtools = await context.newCDPSession(page);
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: font } });
      await expect(page.locator("html")).toHaveCSS("font-size", `${font}px`);
    });

    test("every dialog is whole, and no list scrolls inside one", async ({ table }) => {
      const { game, lastMove } = almostWon({ deal: 6 });
      await table.resume(game);
      await expect(await table.import(exportFile(12))).toContainText("12 new games");
      await expectWhole(table);
      await table.press("Reset", table.dialog);
      await expectWhole(table);
      await table.press("Keep them", table.dialog);
      await table.press("Close", table.dialog);
      for (const name of ["Deals", "Settings", "Help", "Pause", "New game"]) {
        await table.press(name);
        await expectWhole(table);
        await table.page.keyboard.press("Escape");
      }
      await table.play(lastMove, "keys");
      await expect(table.dialog).toContainText("You won");
      await expectWhole(table);

      await table.press("Close", table.dialog);
      await table.openSheet("Statistics");
      await table.dialog.getByRole("button", { name: "Replay deal 6", exact: true }).scrollIntoViewIfNeeded();
      await expectWhole(table);
    });

    test("a banner inside a sheet is whole, and leaves the sheet room", async ({ table }) => {
      await table.open("?deal=1", { "canfield.settings": '{"version":3}' });
      await table.openSheet("Settings");
      await expect(table.dialog.getByRole("alert")).toContainText("A newer version");
      await expectWhole(table);
      expect((await table.dialog.locator(".sheet-body").boundingBox()).height).toBeGreaterThan(height / 3);
    });
  });
}
