import { readFileSync } from "node:fs";

import { expect, test } from "../support/fixtures.js";
import { after, exportFile, savedGame, storageOfVersion } from "../support/games.js";
import { Table } from "../support/table.js";

const UNDER_WAY = { deal: 1, moves: "QC-4 D" };

const storage = (page) => page.evaluate(() => ({ ...localStorage }));

/** A tab that is never told of other tabs' writes, as when it has been frozen. */
async function staleTab(context) {
  const table = new Table(await context.newPage());
  await table.page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation(), true),
  );
  await table.open();
  return table;
}

for (const [version, game] of [
  [1, { deal: 1, moves: "QC-4 2S-3" }],
  [2, { deal: 1 }],
]) {
  test(`the game, the settings and the records of version ${version} open`, async ({ table, page }) => {
    await table.open("", storageOfVersion(version));
    await table.expectToShow(game);
    await expect(page.locator("html")).toHaveAttribute("data-felt", "dark");
    await table.play("D");
    await table.openSheet("Statistics");
    await expect(
      table.dialog.getByRole("button", { name: "Review deal 4", exact: true }).first(),
    ).toBeVisible();
    expect(Object.keys(await storage(page)).filter((key) => key.includes("unread"))).toEqual([]);
  });
}

test("a damaged save is set aside with a notice, and play goes on", async ({ table, page }) => {
  const damaged = savedGame({ deal: 1, moves: "QC-4 QC-1" });
  await table.open("", damaged);
  await expect(table.banner).toContainText("Your saved game could not be read");
  await table.play("D");
  expect(Object.values(await storage(page))).toContain(damaged["canfield.game"]);
});

const refusals = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [name, refuse] of Object.entries(refusals)) {
  test(`with ${name} storage play goes on, with a notice`, async ({ table, page }) => {
    await page.addInitScript(refuse);
    await table.open("?deal=1");
    await expect(table.banner).toContainText("nothing is being saved");
    await table.play(UNDER_WAY.moves);
    await table.expectToShow(UNDER_WAY);
    await table.press("New game");
    await table.press("Leave it", table.dialog);
    await table.expectFigures({ "Games played": 1 });
  });
}

test("the warning that storage is full shows inside the open sheet", async ({ table, page }) => {
  await table.resume({ deal: 1, moves: "D" });
  await table.openSheet("Statistics");
  await page.evaluate(refusals.full);
  await expect(await table.import(exportFile(100))).toContainText("it took 0 of 100 new games");
  const warning = table.dialog.getByRole("alert");
  await expect(warning).toContainText("nothing is being saved");
  await expect(warning).toBeInViewport({ ratio: 1 });
});

test("a tab adopts the stored game before it moves, and an idle one undoes nothing", async ({
  table,
  context,
}) => {
  await table.resume(UNDER_WAY);
  const stale = await staleTab(context);
  // A write takes a moment to reach another tab's copy of storage.
  const expectStored = (moves) => expect.poll(() => stale.stored()).toMatchObject(after(UNDER_WAY, moves));
  await table.play("D D");
  await expectStored("D D");
  await stale.page.keyboard.press("d");
  await stale.expectToShow(after(UNDER_WAY, "D D D"));
  await table.expectToShow(after(UNDER_WAY, "D D D"));

  await table.play("D");
  await expectStored("D D D D");
  await Promise.all([stale.page.waitForEvent("close"), stale.page.close({ runBeforeUnload: true })]);
  await table.reload();
  await table.expectToShow(after(UNDER_WAY, "D D D D"));
});

test("an export imports into another profile, once, however it was saved again", async ({ table, page }) => {
  await table.resume(UNDER_WAY);
  await expect(await table.import(exportFile(30))).toContainText("30 new games");
  await page.keyboard.press("Escape");
  await table.changeSettings("Plum");
  await table.openSheet("Statistics");
  const [download] = await Promise.all([page.waitForEvent("download"), table.press("Export", table.dialog)]);
  const exported = readFileSync(await download.path(), "utf8");

  await page.addInitScript(() => localStorage.clear());
  await table.reload();
  const indented = "\ufeff" + JSON.stringify(JSON.parse(exported), null, 4).replaceAll("\n", "\r\n");
  await expect(await table.import(Buffer.from(indented, "utf16le"))).toContainText("30 new games");
  const once = await storage(page);
  await expect(await table.import(exported)).toContainText(" 0 new games");
  expect(await storage(page)).toEqual(once);
  await expect(page.locator("html")).toHaveAttribute("data-felt", "plum");
  await table.expectToShow(UNDER_WAY);
});

test("a refused file is told its cause as text, and changes nothing", async ({ table, page }) => {
  await table.resume({ deal: 1 });
  await table.openSheet("Statistics");
  const before = await storage(page);
  const withMarkup = exportFile(5).replace('"hard"', '"<img src=x>"');
  await expect(await table.import(withMarkup)).toContainText('"<img src=x>" is not a source of deals');
  await page.getByLabel("Import").evaluate((input) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(50_000_001)], "huge.json"));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(table.dialog).toContainText("larger than the limit of 50 MB");
  expect(await storage(page)).toEqual(before);
});

test("statistics are reset only after a confirmation", async ({ table, page }) => {
  await table.resume({ deal: 1 });
  await expect(await table.import(exportFile(10))).toContainText("10 new games");
  for (const [answer, played] of [
    ["Keep them", "10"],
    ["Erase them", "0"],
  ]) {
    await table.press("Reset", page.locator("#statistics"));
    await table.press(answer, page.getByRole("alertdialog"));
    await expect(page.locator("#games-played")).toHaveText(played);
  }
});
