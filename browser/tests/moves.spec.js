import { expect, test } from "../support/fixtures.js";
import { after, ask, scene } from "../support/games.js";
import { doubleClick } from "../support/presses.js";
import { MOTION } from "../support/table.js";

const CASCADE = { deal: 2085, moves: "TD-2" };

test("empty foundations show the base rank, after a reload, Undo and New game too", async ({ table }) => {
  const expectBaseRank = async () => {
    const { base } = ask("show", await table.stored());
    for (const number of [1, 2, 3, 4]) {
      const slot = table.slot(`foundation-${number}`);
      await expect(slot).toHaveText(base === "T" ? "10" : base);
      await expect(slot.locator(".base-rank use")).toHaveAttribute("href", `#rank-${base}`);
    }
    return base;
  };
  const shown = new Set();
  await table.open("?deal=1");
  for (const deal of [1, 2, 3, 5, 6, 7, 8, 9, 11, 12, 13, 14, 16]) {
    await table.openDeals("By number");
    await table.dialog.getByLabel("Deal number").fill(String(deal));
    await table.page.keyboard.press("Enter");
    await expect(table.stat("deal")).toHaveText(String(deal));
    shown.add(await expectBaseRank());
  }
  expect(shown.size).toBe(13);
  await table.press("New game");
  await expect(table.stat("deal")).not.toHaveText("16");
  await expectBaseRank();
  await table.play("D");
  await table.reload();
  await expectBaseRank();
  await table.press("Undo");
  await expectBaseRank();
});

test("a refused move says why, and the cards go back", async ({ table }) => {
  const game = scene("top-card-fits-elsewhere");
  await table.resume(game);
  await table.drag(table.grip("5S"), table.middle("column-3"));
  await expect(table.notice).toContainText("Only a whole column moves");
  await table.expectToShow(game);
});

test("a drag shows its legal targets, and a right-click plays up", async ({ table, page }) => {
  const game = { deal: 1, moves: "D JS-F" };
  await table.resume(game);
  await table.hold(table.grip("QD"), table.middle("reserve"));
  const targets = page.locator(".target");
  expect(await targets.evaluateAll((cards) => cards.map((card) => card.dataset.card).sort())).toEqual([
    "JD",
    "KS",
  ]);
  await page.mouse.up();
  await expect(targets).toHaveCount(0);
  await table.settled();
  await table.click(table.grip("QD"), { button: "right" });
  await table.expectToShow(after(game, "QD-F"));
});

test("with tap-to-move off, taps alone put a card in a column though it could go up", async ({ table }) => {
  const game = { deal: 1, moves: "D" };
  await table.resume(game, { tap_to_move: false });
  await doubleClick(table.page, await table.grip("JS"));
  await table.expectToShow(after(game, "JS-F"));
  await table.click(table.grip("QD"));
  await expect(table.card("QD")).toHaveClass(/held/);
  await table.click(table.middle("column-1"));
  await table.expectToShow(after(game, "JS-F QD-1"));
});

// Taking cards in the first pass decides how many are left for the last packet of the second.
for (const [left, taken] of [
  [1, "D"],
  [0, "D JS-F"],
  [2, "D JS-F QD-F"],
]) {
  test(`the stock turns and undoes with ${left} left`, async ({ table }) => {
    let game = after({ deal: 1, moves: taken }, Array(22).fill("D"));
    if (left !== 2) game = after(game, "D");
    await table.resume(game);
    await expect(table.slot("stock")).toHaveText(`Stock ${left}`);
    for (const turns of ["D", "D D", "D D D"]) {
      await table.play("D");
      await table.expectToShow(after(game, turns));
    }
    for (let undone = 0; undone < 3; undone++) await table.press("Undo");
    await table.expectToShow(game);
  });
}

test("one Undo takes back a move with its refills and auto-plays, and Redo survives a reload", async ({
  table,
  page,
}) => {
  await table.open("?deal=2085");
  await table.play(CASCADE.moves);
  await table.expectToShow(CASCADE);
  await page.keyboard.press("Control+z");
  await table.expectToShow({ deal: 2085 });
  await table.reload();
  await page.keyboard.press("Control+Shift+z");
  await table.expectToShow(CASCADE);
  await table.press("Undo");
  await page.keyboard.press("Control+y");
  await table.expectToShow(CASCADE);
});

test("a drag, Undo or New game during a cascade leaves the screen equal to the engine", async ({
  table,
  page,
}) => {
  await page.emulateMedia(MOTION);
  await table.resume({ deal: 2085 });
  const devtools = await table.devtools();
  /** The cascade stands still until it has been interrupted, however long that takes. */
  const interrupt = async (begin, meddle) => {
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await begin();
    await page.waitForFunction(
      () => document.getElementById("table").getAnimations({ subtree: true }).length > 0,
    );
    await meddle();
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  };
  const [undo, redo] = ["Control+z", "Control+y"].map((keys) => () => page.keyboard.press(keys));
  const [column3, column4] = await Promise.all([table.middle("column-3"), table.middle("column-4")]);
  await interrupt(
    () => table.play(CASCADE.moves, "keys"),
    () => table.drag(column4, column3),
  );
  await table.expectToShow(CASCADE);

  await undo();
  await table.expectToShow({ deal: 2085 });
  await interrupt(redo, undo);
  await table.expectToShow({ deal: 2085 });

  await interrupt(redo, () => page.keyboard.press("n"));
  await table.press("Leave it", table.dialog);
  await expect(table.stat("deal")).not.toHaveText("2085");
  await table.expectToShow(await table.stored());
});

test("after 200 quick presses of Undo and Redo every card rests in its place, and moves", async ({
  table,
  page,
}) => {
  await page.emulateMedia(MOTION);
  const game = scene("twelve-in-a-column");
  await table.resume(game);
  for (let press = 0; press < 200; press++)
    await page.keyboard.press(press % 40 < 20 ? "Control+z" : "Control+y");
  await table.expectToShow(game);
  await table.play("4D-3");
  await table.expectToShow(after(game, "4D-3"));
});

test("the stuck notice waits for the whole stock, covers no card, takes no focus and is said once", async ({
  table,
  page,
}) => {
  const stuck = scene("stuck");
  await table.resume({ ...stuck, moves: stuck.moves.slice(2) });
  await table.drawn();
  await expect(table.notice).not.toContainText("No moves left");
  await table.play("D", "keys");
  await expect(table.notice).toContainText("No moves left");
  const buttons = table.notice.getByRole("button");
  await expect(buttons).toHaveText(["", "Review", "New game", "Can I still win?"]);
  await expect(buttons.first()).toHaveAccessibleName("Challenge a friend");
  await expect(page.locator(":focus")).toHaveCount(0);
  const [notice, felt] = await Promise.all([
    table.notice.boundingBox(),
    page.locator("#table").boundingBox(),
  ]);
  expect(notice.y).toBeGreaterThanOrEqual(felt.y + felt.height);

  await table.notice.getByRole("status").evaluate((text) => {
    window.changes = 0;
    new MutationObserver(() => window.changes++).observe(text, { childList: true });
  });
  await table.play("D D");
  await table.drawn();
  expect(await page.evaluate(() => window.changes)).toBe(0);
  await table.press("New game", table.notice);
  await table.expectFigures({ "Games played": 1, "Games won": 0 });
});

test("the page names no face-down card, even one that has been face up", async ({ table, page }) => {
  await page.emulateMedia(MOTION);
  const game = scene("stuck");
  await table.resume(game);
  await table.play("D");
  const { stock, reserve } = ask("show", after(game, "D"));
  // Drawn shapes are left out, since their commands can read like cards.
  const named = async () =>
    (await page.locator("#table").innerHTML())
      .replace(/ (d="|src="data:)[^"]*"/g, "")
      .match(/\b[2-9ATJQK][CDHS]\b/g);
  const hidden = [...stock, ...reserve.slice(0, -1)];
  expect(hidden).toHaveLength(34 + 12);
  expect(await named()).toContain(reserve.at(-1));
  // A face stays for as long as it takes to turn away.
  await expect.poll(async () => (await named()).filter((card) => hidden.includes(card))).toEqual([]);
});
