// Canfield's relatives, and the casino.

import { misfits } from "../support/fit.js";
import { expect, test } from "../support/fixtures.js";
import { after, winningMoves } from "../support/games.js";
import { RELATIVES } from "../support/showcase.js";
import { PHONE } from "../support/table.js";

async function choose(table, name) {
  await table.openSheet("Deals");
  await table.dialog.getByRole("radio", { name: new RegExp(`^${name}`) }).check();
  await table.press("Deal", table.dialog);
  await expect(table.dialog).toBeHidden();
}

for (const game of RELATIVES) {
  test(`a game of ${game.rules} is begun, shown halfway and won by keys`, async ({ table, page }) => {
    const moves = winningMoves(game);
    await table.open(`?deal=${game.deal}&rules=${game.rules}`);
    await table.play(moves.slice(0, 8), "keys");
    for (const made of [Math.floor(moves.length / 2), moves.length - 4]) {
      await table.skipTo(after(game, moves.slice(0, made)));
      await table.expectToShow(after(game, moves.slice(0, made)));
    }
    await table.play(moves.slice(-4), "keys");
    await expect(page.locator("#result-title")).toHaveText("You won");
  });
}

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("the chooser fits, and Superior's whole reserve is readable", async ({ table, page }) => {
    await table.open();
    await table.openSheet("Settings");
    await table.dialog.getByRole("button", { name: /Other games$/ }).click();
    await expect(table.dialog.locator("li")).toHaveCount(7);
    expect(await page.evaluate(misfits, "#games")).toEqual([]);
    await table.dialog.getByRole("button", { name: /^Superior/ }).click();
    await expect(table.notice).toContainText("The reserve is face up");
    await table.ready();
    await table.expectToShow(await table.stored());

    const boxes = await page
      .locator('[data-pile="reserve"]')
      .evaluateAll((cards) =>
        cards.map((card) => card.getBoundingClientRect().toJSON()).sort((a, b) => a.y - b.y),
      );
    const strips = boxes.slice(1).map((box, index) => (box.y - boxes[index].y) / box.width);
    expect(Math.min(...strips)).toBeGreaterThan(0.29);
    expect(boxes[0].width).toBeGreaterThan(44);
  });

  test("the casino is cashed in across a reload, and keeps its bankroll", async ({ table, page }) => {
    await table.open();
    await choose(table, "Mr Canfield");
    await expect(page.locator(".pass")).toHaveText("One pass");
    await table.play("D D D D D", "touch");
    await table.reload();
    const paid = Number(await table.stat("score").textContent());
    await table.press("Undo");
    await expect(table.dialog).toContainText(`You take $${paid} as the game stands`);
    await table.press("Keep playing", table.dialog);

    await table.offer("Cash in").click();
    await table.press("Cash in", table.dialog);
    await expect(page.locator("#result-paid")).toHaveText(`$${paid}`);
    await expect(page.locator("#result-most-up")).toHaveText(/^\d+$/);
    const bankroll = await page.locator("#result-bankroll").textContent();
    expect(Number(bankroll.replace("−", "-").replace("$", ""))).toBe(paid - 50);

    await table.reload();
    await table.press("Can I still break even?");
    await expect(table.notice).toContainText(/knowing every card|broken even already/);
    await table.openSheet("Statistics");
    await expect(page.locator("#bankroll")).toHaveText(bankroll);
    await expect(page.locator("#bankroll-trend svg")).toBeVisible();
    expect(await page.evaluate(misfits, "#statistics")).toEqual([]);
  });
});

test("Chameleon has three columns, a hint, and Help of its own", async ({ table, page }) => {
  await table.open("?deal=1&rules=chameleon");
  await expect(table.slot("column-4")).toHaveCount(0);
  await table.press("Hint");
  await expect(page.locator(".target").first()).toBeVisible();
  await table.openSheet("Help");
  await expect(table.dialog).toContainText("go down in any suits");
  await expect(table.dialog).toContainText("With three columns");
});
