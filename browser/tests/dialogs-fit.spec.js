// Every dialog is whole on small screens, also with the browser's default font doubled.

import { misfits } from "../support/fit.js";
import { expect, test } from "../support/fixtures.js";
import { almostWon, exportFile, FORMAT } from "../support/games.js";

const SCREENS = [
  { width: 320, height: 568, font: 32 },
  { width: 320, height: 568, font: 16 },
  { width: 360, height: 640, font: 24 },
  { width: 568, height: 320, font: 32 },
];

/** Tries the open dialog on every screen, with any further `check`. */
async function expectWhole(table, check) {
  const { page } = table;
  const id = await table.dialog.getAttribute("id");
  const devtools = await table.devtools();
  for (const { width, height, font } of SCREENS) {
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: font } });
    await table.resize(width, height);
    await expect(page.locator("html")).toHaveCSS("font-size", `${font}px`);
    await check?.(height);
    expect
      .soft(await page.evaluate(misfits, `#${id}`), `${id} at ${width}×${height}, ${font} px`)
      .toEqual([]);
  }
}

test("every dialog is whole, and no list scrolls inside one", async ({ table, page }) => {
  const { game, lastMove } = almostWon({ deal: 6 });
  await table.resume(game);
  await expect(await table.import(exportFile(12))).toContainText("12 new games");
  await expectWhole(table);
  await table.press("Reset", table.dialog);
  await expectWhole(table);
  await table.press("Keep them", table.dialog);
  await table.press("Close", table.dialog);
  for (const name of ["Today", "Deals", "Settings", "Help", "Pause", "New game"]) {
    await table.openSheet(name);
    for (const fold of await table.dialog.locator("summary").all()) await fold.press("Enter");
    await expectWhole(table);
    await page.keyboard.press("Escape");
  }
  await table.play(lastMove, "keys");
  await expect(table.dialog).toContainText("You won");
  await expectWhole(table);

  await table.press("Close", table.dialog);
  await table.openSheet("Statistics");
  const replay = table.dialog.getByRole("button", { name: "Replay deal 6", exact: true });
  await expectWhole(table, () => replay.scrollIntoViewIfNeeded());
});

test("a banner inside a sheet is whole, and leaves the sheet room", async ({ table }) => {
  await table.open("?deal=1", { "canfield.settings": JSON.stringify({ version: FORMAT + 1 }) });
  await table.openSheet("Settings");
  await expect(table.dialog.getByRole("alert")).toContainText("A newer version");
  await expectWhole(table, async (height) => {
    expect((await table.dialog.locator(".sheet-body").boundingBox()).height).toBeGreaterThan(height / 3);
  });
});
