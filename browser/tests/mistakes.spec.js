import { SCENES } from "../screenshots/scenes.js";
import { expect, test } from "../support/fixtures.js";

test("the worker finds a mistake in a game that was left, and it is put right the next day", async ({
  table,
  page,
}) => {
  await page.clock.setFixedTime(new Date("2026-10-01T12:00"));
  await table.resume({ deal: 16, moves: "KS-4 QD-4 D D 6D-2 7H-1 6C-1" });
  await table.press("New game");
  await table.press("Leave it", table.dialog);
  await table.openSheet("Today");
  const task = table.dialog.getByRole("listitem").filter({ hasText: "My mistakes" });
  await expect(task).toContainText("The next comes back tomorrow");

  await page.clock.setFixedTime(new Date("2026-10-02T12:00"));
  await table.press("Play My mistakes", table.dialog);
  await expect(table.notice).toContainText("Find a better play than 6♣ to column 1");
  const better = await page.evaluate(
    () => JSON.parse(localStorage["canfield.mistakes"]).data.in_hand[0].better,
  );
  await table.play(better, "keys");
  await expect(table.notice).toContainText("Next try: in 3 days.");
  await table.openSheet("Today");
  await expect(task).toContainText("Done for today");
});

test("Insights tells of a change in words, and leads to a puzzle of the dearest habit", async ({
  table,
  page,
}) => {
  await SCENES.insights(table);
  await expect(page.locator("#insights li").first()).toContainText(/in 9 games.*You are improving/);
  await table.press("Practise this habit", table.dialog);
  await expect(page.locator("#deal-kind")).toHaveText("Puzzle");
});
