import { expect, test } from "../support/fixtures.js";
import { after, almostWon, fewWinningMoves, winningMoves } from "../support/games.js";
import { MOTION, PHONE } from "../support/table.js";

/** Without a GPU, drawing the motion is most of a game's cost. */
const GLIDING_MOVES = 8;

/** Plays the solver's line from a link, with a reload in the middle. */
async function winWholeGame(table, game, query, by) {
  const moves = fewWinningMoves(game);
  const half = Math.floor(moves.length / 2);
  await table.open(query);
  await table.play(moves.slice(0, GLIDING_MOVES), by);
  await table.rewrite("canfield.settings", { speed: "instant" });
  await table.play(moves.slice(GLIDING_MOVES, half), by);
  await table.reload();
  await table.expectToShow(after(game, moves.slice(0, half)));
  await table.play(moves.slice(half, -1), by);
  await table.rewrite("canfield.settings", { speed: "fast" });
  await table.play(moves.slice(-1), by);
  await expect(table.dialog).toContainText("You won");
  await expect(table.dialog.locator("#result-plays")).toHaveText(
    String(moves.filter((move) => move !== "D").length),
  );
  await table.page.keyboard.press("Escape");
  await table.expectToShow(after(game, moves));
}

test.describe.configure({ timeout: 180_000 });

test.describe("on a phone", () => {
  test.use({ ...PHONE, ...MOTION });

  test("a game is won by touch", async ({ table }) => {
    const game = { deal: 4, rules: "relaxed", draw: "1" };
    await winWholeGame(table, game, "?deal=4&rules=relaxed&draw=1", "touch");
  });

  test("the win is stored before it is celebrated", async ({ table, page, context }) => {
    const { game, lastMove } = almostWon({ deal: 6 });
    await table.resume(game);
    await table.play(lastMove, "touch");
    expect(await page.evaluate(() => Object.keys(localStorage))).toContain("canfield.log.0");
    await page.setViewportSize({ width: 844, height: 390 });
    const url = page.url();
    await page.close();

    const reopened = await context.newPage();
    await reopened.goto(url);
    await reopened.getByRole("button", { name: "Statistics" }).click();
    await expect(reopened.locator("#games-won")).toHaveText("1");
  });
});

test("a game is won by keyboard alone", async ({ table }) => {
  const game = { deal: 6, rules: "relaxed", autoplay: "off" };
  await winWholeGame(table, game, "?deal=6&rules=relaxed&autoplay=off", "keys");
  await table.expectFigures({ "Games played": 1, "Games won": 1, "Win rate": "100%" });
});

test("the offer to finish is the player's own win, and sets records", async ({ table, page }) => {
  const moves = winningMoves({ deal: 6 });
  await table.resume(after({ deal: 6 }, moves.slice(0, -4)));
  await expect(table.notice).toContainText("The rest plays itself");
  await expect(page.locator(":focus")).toHaveCount(0);
  await table.press("Finish", table.notice);
  await expect(table.dialog).toContainText("Gold: no help");
  await expect(table.dialog).toContainText("New record: best time, fewest moves");
  await table.press("New game", table.dialog);
  await expect(table.stat("moves")).toHaveText("0");
  await table.expectFigures({ "Games played": 1, "Current streak": 1 });
});

test("a result's buttons are in view on any screen, and the toolbar under it is dimmed", async ({
  table,
  page,
}) => {
  const { game, lastMove } = almostWon({ deal: 6 });
  await table.resume(game, { language: "de" }, { origin: "daily 2026-09-21" });
  await table.play(lastMove);
  await expect(page.locator(".action-new")).toHaveCSS("opacity", "0.38");
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [568, 320],
  ]) {
    await table.resize(width, height);
    await expect(page.locator("#result .primary")).toBeVisible();
    for (const button of await page.locator("#result .buttons button").all()) {
      await expect(button).toBeInViewport({ ratio: 1 });
    }
  }
});
