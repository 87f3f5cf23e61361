import { expectNoViolations, violationsOf } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { almostWon, exportFile, scene } from "../support/games.js";
import { difference, inkOf, pixelsOf } from "../support/pixels.js";

const DIALOGS = ["Today", "Deals", "Settings", "Statistics", "Help", "Pause", "New game"];

// `scenes.spec.js` runs axe on every screen of a small phone. This adds the other felts and arrangements.
const LOOKS = [
  [1024, 768, { felt: "green", four_colour: false }],
  [320, 568, { felt: "dark", four_colour: true }],
  [568, 320, { felt: "blue", four_colour: true }],
  [390, 844, { felt: "plum", four_colour: false }],
];

test("axe finds nothing on any felt, in any arrangement", async ({ table, page }) => {
  const check = async (where, looks = LOOKS) => {
    for (const [width, height, settings] of looks) {
      await table.rewrite("canfield.settings", { ...settings, stock_tracker: true });
      await table.resize(width, height);
      await expectNoViolations(page, `${where}, on ${settings.felt}`);
    }
  };
  const { game, lastMove } = almostWon({ deal: 6 });
  await table.resume(game);
  await expect(await table.import(exportFile(12))).toContainText("12 new games");
  await page.keyboard.press("Escape");
  await expect(table.notice).toContainText("Finish");
  await check("the table");
  for (const dialog of DIALOGS) {
    await table.openSheet(dialog);
    // Only these show the felt. The others are paper, and differ only on a wide screen.
    await check(dialog, ["Today", "Deals", "Pause"].includes(dialog) ? LOOKS : LOOKS.slice(0, 1));
    await page.keyboard.press("Escape");
  }
  await table.play(lastMove, "keys");
  await expect(table.dialog).toContainText("You won");
  await check("the result");
  // On a page that is left transparent, axe would pass any colour.
  await page.locator("#result-title").evaluate((title) => (title.style.color = "ivory"));
  expect(await violationsOf(page, "#result")).toEqual(["color-contrast: #result-title"]);
  await table.press("Review", table.dialog);
  await expect(table.notice).toContainText("No move threw the win away");
  await check("the review");
});

test("a screen reader can read every pile, and hears a move and its refill once", async ({ table, page }) => {
  await table.resume({ deal: 1, moves: "QC-4 D" });
  await expect(page.getByRole("group", { name: "Table" })).toMatchAriaSnapshot(`
    - button "Stock 31"
    - button "Waste, 3 cards, Jack of spades on top of 9 of diamonds, Queen of diamonds"
    - button "Reserve 12, Ace of diamonds on top"
    - 'button "Column 1: King of spades"'
    - 'button "Column 2: 2 of spades"'
    - 'button "Column 3: 3 of hearts"'
    - 'button "Column 4: King of hearts, Queen of clubs"'
    - button "Foundation of spades, empty, starts with the Jack"
    - button "Foundation of hearts, empty, starts with the Jack"
    - button "Foundation of clubs, empty, starts with the Jack"
    - button "Foundation of diamonds, 1 card, up to the Jack"
  `);
  await page.locator("#announcer").evaluate((region) => {
    window.heard = [];
    new MutationObserver(() => window.heard.push(region.textContent)).observe(region, { childList: true });
  });
  await table.play("2S-3");
  await table.drawn();
  expect(await page.evaluate(() => window.heard)).toEqual([
    "2 of spades to column 3. Ace of diamonds fills column 2. Reserve: 5 of spades",
  ]);
});

test("with single-letter keys off, arrows and Enter still play, with a visible focus", async ({
  table,
  page,
}) => {
  await table.open("?deal=1");
  await table.changeSettings("Single-letter keys");
  for (const key of ["d", "n", "r", "4"]) await page.keyboard.press(key);
  await table.expectToShow({ deal: 1 });

  for (const key of ["Tab", "Tab", "Enter", "ArrowRight", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await expect(table.slot("reserve")).toBeFocused();
  expect(
    await table
      .slot("reserve")
      .evaluate((slot) => getComputedStyle(slot.lastElementChild, "::after").outlineStyle),
  ).toBe("solid");
  for (const key of [...Array(4).fill("ArrowRight"), "Space"]) await page.keyboard.press(key);
  await table.expectToShow({ deal: 1, moves: "D QC-4" });
});

test("a letter picks the card when several could move", async ({ table, page }) => {
  const game = scene("space");
  await table.resume(game);
  for (const key of ["2", "1"]) await page.keyboard.press(key);
  await expect(page.locator("[data-letter]")).toHaveCount(3);
  await page.keyboard.press("b");
  await expect(table.card("6H")).toHaveAttribute("data-pile", "column-1");
});

test("reduced motion moves no card", async ({ table, page }) => {
  await table.resume({ deal: 2085 }, { speed: "slow" });
  await table.play("TD-2", "keys");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("forced colours keep the suits apart and the empty places outlined", async ({ table, page }) => {
  await table.open("?deal=1");
  const usual = await pixelsOf(table.card("3H"));
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  expect(await inkOf(table.card("3H"))).toBe("#b81d2a");
  // The table shows at the card's corners.
  expect(difference(usual, await pixelsOf(table.card("3H")))).toBeLessThan(0.02);
  await expect(table.slot("waste")).toHaveCSS("border-top-style", "solid");
});

test("dialogs need no sideways scrolling at 200% zoom and more", async ({ table, page }) => {
  await table.resume({ deal: 1 });
  await expect(await table.import(exportFile(8))).toContainText("Imported");
  await page.keyboard.press("Escape");
  await table.play("D");
  for (const dialog of DIALOGS) {
    await table.openSheet(dialog);
    for (const [width, height] of [
      [640, 360],
      [320, 256],
      [320, 568],
    ]) {
      await table.resize(width, height);
      const overflows = (dialog) =>
        [dialog, dialog.lastElementChild].some((element) => element.scrollWidth > element.clientWidth);
      expect(await table.dialog.evaluate(overflows), dialog).toBe(false);
      await table.dialog.getByRole("button").last().click({ trial: true });
    }
    await page.keyboard.press("Escape");
  }
});

test("the settings of the look take effect, and last", async ({ table, page }) => {
  await table.open("?deal=1");
  await table.changeSettings(
    "Navy",
    "Large indices",
    "Four-colour deck",
    "Left-handed layout",
    "Hide the time",
    "Hide the score",
    "Sound",
  );
  await table.play("D");
  await table.reload();
  await expect(table.card("3H").locator("img")).toHaveAttribute("data-picture", "large-3H");
  await expect(page.locator("[data-backs=stock]")).toHaveCSS("background-image", /%231c3160/);
  expect(await inkOf(table.card("3H"))).toBe("#b5123a");
  expect((await table.middle("stock")).x).toBeLessThan((await table.middle("column-1")).x);
  for (const stat of ["time", "score"]) await expect(table.stat(stat)).toBeHidden();
});

test("the table names its mode, and Help gives its rules", async ({ table, page }) => {
  await table.open("?deal=1&rules=relaxed&draw=1&autoplay=off");
  await expect(page.locator("#mode-name")).toHaveText("Relaxed, Draw 1, no auto-play");
  await table.openSheet("Help");
  const text = await table.dialog.innerText();
  expect(text).toMatch(/Relaxed, Draw 1[^]*Any card may move[^]*turns one card/);
  expect(text).not.toMatch(/Only a whole column|three cards/);
});
