// Lessons, puzzles, a review's retries, and decks and positions from elsewhere.

import { readFileSync } from "node:fs";

import { SCENES } from "../screenshots/scenes.js";
import { expectNoViolations } from "../support/axe.js";
import { misfits } from "../support/fit.js";
import { expect, test } from "../support/fixtures.js";
import { ask, movesOf, puzzles } from "../support/games.js";
import { PHONE } from "../support/table.js";

const MISTAKE = { deal: 16, moves: "KS-4 QD-4 D D 6D-2 7H-1 6C-1" };
const PILES = readFileSync(new URL("../../data/decks/deal-1.txt", import.meta.url), "utf8");

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("a first visit offers the first lesson, which is played on the table and remembered", async ({
    table,
    page,
  }) => {
    await table.open();
    const game = await table.stored();
    await table.offer("Learn to play").tap();
    await expect(table.notice).toContainText("Tap the Q♠");
    for (const move of ["QS-F", "KH-F", "AH-F", "KD-2"]) {
      await table.play(move, "touch");
      await expect.poll(() => page.evaluate(misfits, "#notice")).toEqual([]);
    }
    await expect(table.offer("Next lesson")).toBeVisible();
    await page.goBack();
    await table.expectToShow(game);

    await table.reload();
    await table.openSheet("Learn");
    await expect(table.dialog.getByRole("button", { name: /Done$/ })).toHaveText(/The base rank/);
    await expectNoViolations(page, "the list of lessons");
    expect(await page.evaluate(misfits, "#learn")).toEqual([]);
  });

  test("a review graphs the game, says why it was lost, and judges another try", async ({ table, page }) => {
    const { accuracy, better_line } = ask("review", MISTAKE);
    await table.resume(MISTAKE);
    await table.press("Can I still win?");
    await table.press("Review", table.notice);
    await expect(page.locator("#accuracy")).toHaveText(`Accuracy ${accuracy}%`);
    await expect(page.locator(".graph .curve")).toHaveAttribute("d", /^M(\d+ \d+ ?){8}$/);
    await table.offer("Why?").press("Enter");
    await expect(table.offer("Try again")).toBeFocused();
    await expect(table.notice).toContainText("Look first: the 6♣ was played");
    await expect(table.notice.locator(".ink-C").first()).toBeVisible();
    await expect(page.locator(".blamed").first()).toBeVisible();
    await expect(page.locator("#card-key")).toHaveText("Card in question");
    await expect(page.locator("#viewer .key li")).toHaveText(["Mistake", "Luck", "Losing move"]);
    await expect(table.notice).not.toContainText("Better");
    expect(await page.evaluate(misfits, "#notice")).toEqual([]);

    await table.offer("Try again").tap();
    await expect(table.notice).toContainText("Find a better play");
    await table.play("6C-1", "touch");
    await expect(table.notice).toContainText("That loses too");
    await table.offer("Undo").tap();
    await expect(table.stat("moves")).toHaveText("6");
    const better = better_line.split(" ");
    await table.play(better.slice(0, better.findIndex((move) => move !== "D") + 1), "keys");
    await expect(table.notice).toContainText("Yes: after that");
    await page.keyboard.press("Escape");
    await expect(table.notice).toContainText("Better: ");
    await page.keyboard.press("Escape");
    await table.expectToShow(MISTAKE);
  });
});

test("a linked puzzle shows the whole stock, takes its solution across a reload, and is remembered", async ({
  table,
  page,
}) => {
  const [{ name, solution }] = puzzles();
  await table.open(`?puzzle=${name}`);
  await expect(table.notice).toContainText("Playing whatever fits will not do");
  await expect(page).not.toHaveURL(/puzzle=/);
  await expect(page.locator("#tracker button").first()).toBeVisible();
  await expect(page.locator("#tracker i")).toHaveCount(0);
  await expectNoViolations(page, "a puzzle");
  const [first, ...rest] = movesOf({ moves: solution });
  await table.play(first, "keys");
  await table.reload();
  await expect(table.stat("moves")).toHaveText("1");
  await table.play(rest, "keys");
  await expect(table.notice).toContainText(/Solved\. The idea: .+ Your rating: \d+/);
  await table.reload();
  await table.openSheet("Learn");
  await table.dialog.locator("summary", { hasText: "Past puzzles" }).press("Enter");
  await table.dialog.locator("summary", { hasText: "Practise one habit" }).press("Enter");
  await table.dialog.getByRole("button", { name: `#${parseInt(name)}` }).press("Enter");
  await expect(table.offer("Skip it")).toBeVisible();
  await table.openSheet("Learn");
  await expect(table.dialog.getByRole("textbox")).toHaveValue(new RegExp(`\\?puzzle=${name}$`));
});

test("a chapter is worked through by keys: told, shown, and then tested with no arrow", async ({
  table,
  page,
}) => {
  await SCENES.chapter(table);
  await table.offer("Show me").press("Enter");
  const name = await page.evaluate(() => JSON.parse(localStorage["canfield.exercises"]).data.latest.at(-1));
  await expect(table.notice).toContainText("The trap is");
  await expect(page.locator("body")).not.toBeFocused();
  await table.play(puzzles().find((puzzle) => puzzle.name === name).solution, "keys");
  await table.offer("Test me").press("Enter");
  await expect(table.offer("Test me")).toBeHidden();
  await expect(page.locator("#deal-kind")).toHaveText("Habit");
  await expect(page.locator(".target")).toHaveCount(0);
});

test("a second press of Hint plays its plan, and leaves the game alone", async ({ table, page }) => {
  const game = { deal: 6, moves: "D D D D D D D D D D D D D" };
  expect(movesOf({ moves: ask("hint", game).plan }).length).toBeGreaterThan(1);
  await table.resume(game);
  await table.press("Hint");
  await expect(table.offer("Show the plan")).toBeVisible();
  await table.press("Hint");
  await expect(table.notice).toContainText(/The plan ends with|That is the plan/, { timeout: 30_000 });
  await expect(table.stat("moves")).not.toHaveText("13");
  await table.press("Done", page);
  await table.expectToShow(game);
});

test("a typed deck is refused with its cause, mended, played, and shared as a position", async ({
  table,
  page,
}) => {
  await table.open("?deal=2");
  await table.openDeals();
  await table.press("A deck from a real table", table.dialog);
  await table.press("Type or paste", table.dialog);
  const field = table.dialog.getByRole("textbox", { name: "Your deck" });
  await field.fill(PILES.replace(" 7C", ""));
  await expect(page.locator("#deck-error")).toContainText("the 7♣ is missing");
  await expect(field).toHaveValue(/reserve: 2D/);
  await field.fill(PILES.toLowerCase());
  await table.press("Play this deck", table.dialog);
  await table.offer("Grade it").click();
  await expect(table.notice).toContainText("this deck can be won");
  await table.play("QC-4 D");

  await table.openDeals("This deal");
  const link = await table.dialog.getByLabel("Link to this position").inputValue();
  // A friend has none of this player's storage.
  await page.addInitScript(() => localStorage.clear());
  await page.goto(link);
  await expect(table.card("QC")).toHaveAttribute("data-pile", "column-4");
  await expect(table.card("JS")).toHaveAttribute("data-pile", "waste");
});
