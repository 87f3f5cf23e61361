// From the first release to this one. `cargo xtask upgrade` builds the old site, and names it in FIRST_RELEASE.

import { expect, test } from "../support/fixtures.js";
import { after, winningMoves } from "../support/games.js";
import { readFolder } from "../support/site.js";
import { Table } from "../support/table.js";
import { folderOf, loadedVersions, takeUpdate, visit } from "../support/versions.js";

const PATH = "/canfield/";
const WON = { deal: 6 };
const UNDER_WAY = { deal: 1, moves: "QC-4 2S-3 D" };
const SETTINGS = ["Blue", "Four-colour deck", "Navy"];

const firstRelease = readFolder(process.env.FIRST_RELEASE);

/** The old page is driven by what it had then, so that helpers are free to follow the new one. */
class OldTable extends Table {
  button = (action) => this.page.locator(`[data-action=${action}]:visible`).first();

  async leaveGame() {
    await this.button("new-game").click();
    await this.page.locator("#question-yes").click();
    await expect(this.stat("moves")).toHaveText("0");
  }
}

/** Installs the first release, and leaves it with a win, a loss, changed settings and a game under way. */
async function playFirstRelease(page, host) {
  const old = new OldTable(page);
  const url = host.publish(PATH, firstRelease);
  await visit(page, `${url}?deal=${WON.deal}`);
  await old.play(winningMoves(WON), "keys");
  await expect(page.locator("#result-title")).toHaveText("You won");

  await page.goto(`${url}?deal=2`);
  await old.ready();
  await old.play("D");
  await old.leaveGame();

  await old.button("settings").click();
  for (const label of SETTINGS) await page.locator("#settings").getByLabel(label).click();

  await page.goto(`${url}?deal=${UNDER_WAY.deal}`);
  await old.ready();
  await old.play(UNDER_WAY.moves);
  // The first release offers no update while a tip shows.
  await old.reload();
  return url;
}

async function update(page, host, files) {
  host.publish(PATH, files);
  await takeUpdate(page);
  expect(await loadedVersions(page)).toEqual([folderOf(files)]);
}

async function expectSettingsKept(table) {
  await table.press("Settings");
  const settings = table.page.locator("#settings");
  for (const label of SETTINGS) await expect(settings.getByLabel(label), label).toBeChecked();
  await table.press("Close", settings);
}

async function expectNothingSetAside(page) {
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.includes("unread"))).toEqual([]);
}

test("the update keeps the game, the records and the settings, and plays offline", async ({
  page,
  table,
  host,
  files,
}) => {
  await playFirstRelease(page, host);
  await update(page, host, files);
  host.stop();
  await table.reload();

  await table.expectToShow(UNDER_WAY);
  await table.expectFigures({ "Games played": 2, "Games won": 1 });
  await expectSettingsKept(table);
  await table.press("Undo");
  await table.expectToShow({ ...UNDER_WAY, moves: "QC-4 2S-3" });
  await expectNothingSetAside(page);
});

test.describe("with a tab of the first release left open", () => {
  let old;
  test.beforeEach(async ({ page, context, host, files }) => {
    const url = await playFirstRelease(page, host);
    old = new OldTable(await context.newPage());
    await visit(old.page, url);
    await old.ready();
    await page.bringToFront();
    await update(page, host, files);
  });

  async function playOnAndLeave() {
    await old.page.bringToFront();
    expect(await loadedVersions(old.page)).toEqual([folderOf(firstRelease)]);
    await old.play("D");
    await old.leaveGame();
  }

  test("a game that the old tab leaves is counted once", async ({ page, table }) => {
    await playOnAndLeave();
    await page.bringToFront();
    await table.reload();
    await table.expectFigures({ "Games played": 3, "Games won": 1 });
    await expectSettingsKept(table);
    await expectNothingSetAside(page);
  });

  test("the old tab neither destroys nor doubles a game that goes on in the new one", async ({
    page,
    table,
  }) => {
    const [next, ...rest] = winningMoves(UNDER_WAY);
    await table.play(next);

    await playOnAndLeave();
    await page.bringToFront();
    await table.reload();
    await table.expectToShow(after(UNDER_WAY, next));
    await table.play(rest);
    await expect(page.locator("#result-title")).toHaveText("You won");
    await page.keyboard.press("Escape");
    await table.expectFigures({ "Games played": 3, "Games won": 2 });
    await expectSettingsKept(table);
    await expectNothingSetAside(page);
  });
});
