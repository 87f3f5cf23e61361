import { readFileSync } from "node:fs";

import { expect, test } from "../support/fixtures.js";
import { after, almostWon, exportFile, savedGame, fewWinningMoves } from "../support/games.js";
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

test("a damaged save is set aside, with a notice, and the statistics are kept", async ({ table, page }) => {
  await table.resume({ deal: 1 });
  await expect(await table.import(exportFile(10))).toContainText("10 new games");
  const damaged = savedGame({ deal: 1, moves: "QC-4 QC-1" })["canfield.game"];
  await page.addInitScript((damaged) => (localStorage["canfield.game"] = damaged), damaged);
  await table.reload();
  await expect(table.banner).toContainText("Your saved game could not be read");
  await table.play("D");
  await table.expectFigures({ "Games played": 10 });
  expect(Object.values(await storage(page))).toContain(damaged);
});

test("a newer version's data is never overwritten", async ({ table, page }) => {
  const newer = {
    "canfield.game": '{"version":3,"table":[]}',
    "canfield.settings": '{"version":3,"data":{"felt":7}}',
    "canfield.log.0": "3:anything",
  };
  await table.open("?deal=1", newer);
  await expect(table.banner).toContainText("A newer version");
  await table.changeSettings("Blue");
  await table.play("D");
  await table.press("New game");
  await table.press("Leave it", table.dialog);
  await table.expectFigures({ "Games played": 1 });
  expect(await storage(page)).toMatchObject(newer);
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

test("a tab adopts the stored game before it moves, and an idle one undoes nothing", async ({
  table,
  context,
}) => {
  await table.resume(UNDER_WAY);
  const stale = await staleTab(context);
  await table.play("D D");
  await stale.page.keyboard.press("d");
  await stale.expectToShow(after(UNDER_WAY, "D D D"));
  await table.expectToShow(after(UNDER_WAY, "D D D"));

  await table.play("D");
  await stale.page.close({ runBeforeUnload: true });
  await table.reload();
  await table.expectToShow(after(UNDER_WAY, "D D D D"));
});

test("a win in each of two tabs gives two wins", async ({ table, context }) => {
  const { game, lastMove } = almostWon({ deal: 4 });
  await table.resume(game, { speed: "instant" });
  const stale = await staleTab(context);
  await table.play(lastMove);
  await expect(table.dialog).toContainText("You won");

  await stale.press("Deals");
  await stale.dialog.getByLabel("Deal number").fill("6");
  await stale.press("Play", stale.dialog);
  await stale.play(fewWinningMoves({ deal: 6 }), "keys");
  await table.expectFigures({ "Games played": 2, "Games won": 2 });
});

test("an export imports into another profile, once, however it was saved again", async ({
  table,
  page,
  browser,
  baseURL,
}) => {
  await table.resume(UNDER_WAY);
  await expect(await table.import(exportFile(30))).toContainText("30 new games");
  await page.keyboard.press("Escape");
  await table.changeSettings("Plum");
  await table.openSheet("Statistics");
  const [download] = await Promise.all([page.waitForEvent("download"), table.press("Export", table.dialog)]);
  const exported = readFileSync(await download.path(), "utf8");

  const other = new Table(await (await browser.newContext({ baseURL })).newPage());
  await other.open();
  const indented = "\ufeff" + JSON.stringify(JSON.parse(exported), null, 4).replaceAll("\n", "\r\n");
  await expect(await other.import(Buffer.from(indented, "utf16le"))).toContainText("30 new games");
  const once = await storage(other.page);
  await expect(await other.import(exported)).toContainText(" 0 new games");
  expect(await storage(other.page)).toEqual(once);
  await expect(other.page.locator("html")).toHaveAttribute("data-felt", "plum");
  await other.expectToShow(UNDER_WAY);
  await other.page.context().close();
});

test("a wrong, damaged or oversized file is refused by name, and changes nothing", async ({
  table,
  page,
}) => {
  await table.resume({ deal: 1 });
  await table.openSheet("Statistics");
  const before = await storage(page);
  const good = exportFile(5);
  for (const [file, cause] of [
    ["", "empty"],
    ["deal,result\n1,won\n", "not a file that Canfield exported"],
    [good.slice(0, -40), "cut short"],
    [good.replace('"version":1', '"version":3'), "newer version"],
    [good.replace('"hard"', '"<img src=x>"'), '"<img src=x>" is not a source of deals'],
  ]) {
    await expect(await table.import(file)).toContainText(cause);
  }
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
  await table.import(exportFile(10));
  for (const [answer, played] of [
    ["Keep them", "10"],
    ["Erase them", "0"],
  ]) {
    await table.press("Reset", page.locator("#statistics"));
    await table.press(answer, page.getByRole("alertdialog"));
    await expect(page.locator("#games-played")).toHaveText(played);
  }
  await table.reload();
  await table.expectFigures({ "Games played": 0 });
});
