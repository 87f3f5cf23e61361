// A deck from a real table, tapped in or typed.

import { readFileSync } from "node:fs";

import { expect, test } from "../support/fixtures.js";
import { almostWon } from "../support/games.js";
import { DeckSheet, tableOf } from "../support/real-deck.js";
import { PHONE } from "../support/table.js";

const PILES = readFileSync(new URL("../../data/decks/deal-1.txt", import.meta.url), "utf8");
const DEAL = { deal: 6 };

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("a deck is tapped in, corrected and won", async ({ table, page }) => {
    const cards = tableOf(DEAL);
    await table.open("?deal=2");
    const sheet = await DeckSheet.open(table);
    // Two cards the wrong way round, and the last left to fill itself.
    await sheet.tap([cards[1], cards[0], ...cards.slice(2, 51)]);
    await expect(sheet.status).toContainText("The deck is complete");
    await sheet.places.first().tap();
    await sheet.tap([cards[0]]);
    await expect.poll(() => sheet.laid()).toEqual(cards);

    await table.press("Play this deck", table.dialog);
    await expect(table.offer("Grade it")).toBeVisible();
    const { game, lastMove } = almostWon(DEAL);
    await table.skipTo(game);
    await table.play(lastMove, "touch");
    await expect(page.locator("#result")).toContainText("You won");
  });

  test("the marked place and every card are in view together, and large enough", async ({ table, page }) => {
    await table.open("?deal=2");
    const sheet = await DeckSheet.open(table);
    for (const [width, height] of [
      [320, 480],
      [568, 320],
    ]) {
      await table.resize(width, height);
      for (const place of [sheet.places.first(), sheet.places.last()]) {
        await place.dispatchEvent("click");
        expect(await page.evaluate(hardToTap), `${width}×${height}`).toEqual([]);
      }
    }
  });
});

test("keys lay cards and take them back, and text fills the same picture", async ({ table, page }) => {
  await table.open("?deal=2");
  const sheet = await DeckSheet.open(table);
  await table.dialog.getByRole("button", { name: "Ace of spades" }).focus();
  for (const key of ["ArrowRight", "Enter", "ArrowDown", "Enter", "ArrowLeft", "Enter", "Backspace"]) {
    await page.keyboard.press(key);
  }
  expect(await sheet.laid()).toEqual(["2S", "2H"]);

  await table.press("Type or paste", table.dialog);
  const field = table.dialog.getByRole("textbox");
  await expect(field).toBeFocused();
  await expect(field).toHaveValue(/^foundation: 2S\nreserve:\ncolumns: 2H\n/);
  await field.fill(PILES);
  expect(await sheet.laid()).toEqual(tableOf({ deal: 1 }));
  await table.press("Undo", table.dialog);
  await expect(field).toHaveValue(/^foundation: 2S\n/);
});

test("a link's deck may be bare piles in full-width letters, which the browser normalises", async ({
  table,
  page,
}) => {
  const wide = (plain) => String.fromCodePoint(plain.codePointAt(0) + 0xfee0);
  await table.open(`?deck=${encodeURIComponent(PILES.replace(/^.*: /gm, "").replace(/\w/g, wide))}`);
  await expect(table.offer("Grade it")).toBeVisible();
  await table.openDeals();
  await expect(page.getByLabel("Link to this deal")).toHaveValue(/\?deck=JD,2D,.*,QC,KH,3H,2S,KS,9D,/);
});

/** Runs in the page: the cards, and the marked place, that are small or have anything in front of an edge. */
function hardToTap() {
  const targets = document.querySelectorAll(".deck-grid button, .deck-places [aria-current]");
  const isEasy = (target) => {
    const { x, top, bottom, width, height } = target.getBoundingClientRect();
    const shows = (y) => target.contains(document.elementFromPoint(x + width / 2, y));
    return Math.min(width, height) >= 24 && shows(top + 1) && shows(bottom - 1);
  };
  return [...targets].filter((target) => !isEasy(target)).map(({ ariaLabel }) => ariaLabel);
}
