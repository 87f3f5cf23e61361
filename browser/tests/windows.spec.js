// Two windows that are both visible.

import { expect, test } from "../support/fixtures.js";
import { after } from "../support/games.js";
import { Table } from "../support/table.js";

async function secondWindow(context) {
  const table = new Table(await context.newPage());
  await table.open();
  return table;
}

test("open Settings follow a change made in another window", async ({ table, context }) => {
  await table.open("?deal=1");
  const other = await secondWindow(context);
  await table.openSheet("Settings");
  await expect(table.dialog.getByLabel("Large indices")).not.toBeChecked();
  await other.changeSettings("Plum", "Large indices");
  await expect(table.dialog.getByLabel("Plum")).toBeChecked();
  await expect(table.dialog.getByLabel("Large indices")).toBeChecked();
});

test("an idle window that keeps showing if I can win takes back none of 60 quick moves", async ({
  table,
  page,
  context,
}) => {
  const moves = Array(60).fill("D");
  await table.resume({ deal: 6, moves: "D" }, { keep_outlook: true });
  const idle = await secondWindow(context);
  for (const window of [table, idle]) {
    await expect(window.notice).toContainText("Yes");
    expect(await window.page.evaluate(() => document.visibilityState)).toBe("visible");
  }
  for (const move of moves) await page.keyboard.press(move.toLowerCase());
  const game = after({ deal: 6, moves: "D" }, moves);
  await table.expectToShow(game);
  await idle.expectToShow(game);
  expect(await idle.stored()).toMatchObject(game);
});
