import { expect, test } from "../support/fixtures.js";
import { after, almostWon, ask, modeOf, movesOf, scene, winningMoves } from "../support/games.js";

/** It can be won until the last of these moves. */
const MISTAKE = { deal: 16, moves: "KS-4 QD-4 D D 6D-2 7H-1 6C-1" };

/** Holds back the worker's answers until the test calls `window.deliver()`. */
function holdAnswers(page) {
  return page.addInitScript(() => {
    const listen = Worker.prototype.addEventListener;
    window.held = [];
    window.deliver = () => window.held.splice(0).forEach((deliver) => deliver());
    Worker.prototype.addEventListener = function (name, hear, options) {
      listen.call(this, name, (event) => window.held.push(() => hear(event)), options);
    };
  });
}

test("a game is lost on purpose, reviewed, rewound and won", async ({ table, page }) => {
  const moves = movesOf(MISTAKE);
  const lastWinnable = after({ deal: 16 }, moves.slice(0, -1));
  await table.resume({ deal: 16 }, { keep_outlook: true });
  await table.play(lastWinnable.moves);
  await expect(table.notice.getByRole("button", { name: "Show a win" })).toBeVisible();
  await expect(table.notice).toContainText("Yes: knowing every card");
  await table.play([moves.at(-1), "D", "D"]);
  await expect(table.notice).toContainText("Not any more");

  await table.press("Review", table.notice);
  await expect(table.notice).toContainText("A mistake: move 7, 6♣ to column 1, lost it.");
  await table.expectToShow(lastWinnable);
  await expect(page.locator("#losing-arrow path").first()).toHaveAttribute("d");
  for (const main of ["Why?", "Try again", "Show me"]) await table.press(main, table.notice);
  await expect(table.notice).toContainText("Better: leave the 6♣, and turn on until the");
  const timeline = page.getByRole("group", { name: "Timeline" });
  await timeline.getByRole("slider").fill("2");
  await table.expectToShow(after({ deal: 16 }, moves.slice(0, 2)));
  await table.press("Go to the losing move", timeline);
  await table.press("Step forward", timeline);
  await table.expectToShow(MISTAKE);
  await table.press("Done", timeline);
  await table.expectToShow(after(MISTAKE, "D D"));

  await table.press("Rewind", table.notice);
  await table.expectToShow(lastWinnable);
  const { game, lastMove } = almostWon(lastWinnable);
  await table.skipTo(game);
  await table.play(lastMove, "keys");
  await expect(table.dialog).toContainText("Bronze, since you had help");
  await expect(table.dialog).not.toContainText("best time", { useInnerText: true });
});

test("Show a win asks first, plays with pause and step, and the game counts as not won", async ({
  table,
  page,
}) => {
  const moves = winningMoves({ deal: 6 });
  const game = after({ deal: 6 }, moves.slice(0, -12));
  await page.clock.install();
  await table.resume(game);
  await table.press("Can I still win?");
  await table.press("Show a win", table.notice);
  await expect(table.dialog).toContainText("counts as played and not won");
  await table.stopTime();
  await table.press("Show me", table.dialog);
  const timeline = page.getByRole("group", { name: "Timeline" });
  await table.press("Pause the line", timeline);
  const paused = Number(await table.stat("moves").textContent());
  await table.press("Step forward", timeline);
  await expect(table.stat("moves")).toHaveText(String(paused + 1));
  await table.press("Play the line", timeline);
  await page.clock.runFor(30_000);
  await expect(table.stat("score")).toHaveText("260");
  await page.clock.resume();
  await table.press("Done", timeline);

  await table.expectToShow(game);
  await table.play(moves.slice(-12), "keys");
  await expect(table.dialog).toContainText("counts as not won");
  await table.press("Close", table.dialog);
  await table.expectFigures({ "Games played": 1, "Games won": 0 });
});

for (const mode of [{ rules: "relaxed", draw: "1", autoplay: "off" }, { autoplay: "eager" }]) {
  test(`hints are those of the command line, and the table accepts them, in ${JSON.stringify(mode)}`, async ({
    table,
    page,
  }) => {
    let game = { deal: 1, ...mode };
    await table.resume(game);
    for (let turn = 0; turn < 5; turn++) {
      const { move, reason } = ask("hint", game);
      await page.keyboard.press("h");
      await expect(table.notice.getByRole("status")).toHaveText(reason);
      await expect(move === "D" ? page.locator(".target") : table.card(move.slice(0, 2))).toHaveClass(
        /target|suggested/,
      );
      await table.play(move, "keys");
      game = after(game, move);
    }
  });
}

test("an answer for an earlier position is dropped, and is no help", async ({ table, page }) => {
  await holdAnswers(page);
  await table.resume(MISTAKE);
  await table.press("Can I still win?");
  await table.press("Hint");
  // A hint is answered twice.
  await page.waitForFunction(() => window.held.length === 3);
  await table.press("Undo");
  await page.evaluate(() => window.deliver());
  await expect(table.notice.getByRole("status")).toBeEmpty();
  expect(await page.evaluate(() => localStorage["canfield.game"])).toContain('"help":false');

  await table.press("Can I still win?");
  await page.waitForFunction(() => window.held.length === 1);
  await page.evaluate(() => window.deliver());
  await expect(table.notice).toContainText("Yes");
});

test("the worker loads only after the first move, and play goes on if it fails", async ({
  table,
  page,
  context,
}) => {
  let requests = 0;
  await context.route("**/coach.js", (route) => (requests++, route.abort()));
  await table.open("?deal=1");
  expect(requests).toBe(0);
  await table.play("D");
  await expect.poll(() => requests).toBe(1);
  await table.press("Hint");
  await expect(table.notice).toContainText("The coach is not available");
  await table.play("JS-F");

  await context.unroute("**/coach.js");
  await page.keyboard.press("h");
  await expect(table.notice).toContainText(ask("hint", { deal: 1, moves: "D JS-F" }).reason);
});

test("the stock tracker shows the cards seen, and marks those that the next pass turns up", async ({
  table,
  page,
}) => {
  await table.resume({ deal: 1, moves: "D JS-F D" }, { stock_tracker: true });
  const names = () =>
    page.locator("#tracker [role=img]").evaluateAll((chips) => chips.map((chip) => chip.ariaLabel));
  expect((await names()).slice(0, 7)).toEqual([
    "9 of diamonds",
    "Queen of diamonds",
    "Ace of spades, turns up",
    "Ace of hearts",
    "3 of clubs",
    "Not seen, turns up",
    "Not seen",
  ]);
  await table.press("Undo");
  await table.expectToShow({ deal: 1, moves: "D JS-F" });
  expect((await names())[2], "Undo forgets nothing").toMatch(/^Ace of spades, turns up/);
});

test("on a desktop a review, the tracker and a reload leave every pile as it was", async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 690 });
  await table.resume(scene("twelve-in-a-column"));
  const places = async () => {
    await table.drawn();
    return page
      .locator("[data-slot]")
      .evaluateAll((slots) => slots.map((slot) => slot.getBoundingClientRect().toJSON()));
  };
  const before = await places();
  await table.rewrite("canfield.settings", { stock_tracker: true });
  await expect(page.locator("#tracker")).toBeVisible();
  expect(await places()).toEqual(before);
  await table.reload();
  expect(await places()).toEqual(before);

  await table.rewrite("canfield.game", {
    deal: MISTAKE.deal,
    mode: modeOf(MISTAKE),
    moves: MISTAKE.moves,
    cursor: 7,
  });
  await page.keyboard.press("c");
  await table.press("Review", table.notice);
  await table.press("Why?", table.notice);
  await expect(table.notice).toContainText("stuck");
  expect(await places()).toEqual(before);
});
