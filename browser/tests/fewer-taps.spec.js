// The stock tracker, and the other ways to turn the stock to a card.

import { expectNoViolations } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { after, ask, turns } from "../support/games.js";
import { difference, pixelsOf } from "../support/pixels.js";
import { SKIPPING } from "../support/showcase.js";
import { INPUTS } from "../support/table.js";

/** The whole stock has been seen. Its packets end in J♠, 3♣ and 10♠. */
const END_OF_PASS = { deal: 1, moves: turns(12) };
/** The hint waits for a card that is three turns away. */
const WAITING = { deal: 14, moves: `D QS-4 ${turns(11)} 4S-3 3D-3 ${turns(6)}` };

const chip = (page, name) => page.locator("#tracker").getByRole("button", { name });

for (const [by, device] of Object.entries(INPUTS)) {
  test.describe(`by ${by}`, () => {
    test.use(device);

    test("going round the stock brings the offer of the tracker, whose cards turn the stock", async ({
      table,
      page,
    }) => {
      await table.resume(END_OF_PASS);
      await expect(page.locator("#tracker")).toBeHidden();
      await table.play("D", by);
      await expect(table.notice).toContainText("remember these cards");
      await expect(page.locator("#notice :focus, dialog[open]")).toHaveCount(0);
      if (by === "touch") await expectNoViolations(page, "the offer");

      await table.use(table.offer("Show them"), by);
      await table.use(chip(page, "10 of spades"), by);
      await table.expectToShow(after(END_OF_PASS, turns(4)));
      await expect(page.locator("#announcer")).toContainText("3 turns");
      if (by === "touch") await expectNoViolations(page, "the tracker");
    });

    test("a hint that waits for a card turns the stock to it", async ({ table, page }) => {
      await table.resume(WAITING);
      await (by === "keys" ? page.keyboard.press("h") : table.press("Hint"));
      await expect(table.notice.getByRole("status")).toHaveText(ask("hint", WAITING).reason);
      await (by === "keys" ? page.keyboard.press("t") : table.use(table.offer("Turn to it"), by));
      await table.expectToShow(after(WAITING, turns(3)));
    });
  });
}

test("the tracker is one stop for Tab, arrows go along it, and a covered card says how to bring it up", async ({
  table,
  page,
}) => {
  await table.resume(END_OF_PASS, { stock_tracker: true });
  await table.slot("stock").press("Tab");
  await expect(chip(page, "9 of diamonds")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(chip(page, "Queen of diamonds")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(table.notice).toContainText("The Q♦ is on top once the card that covers it leaves.");
  await page.keyboard.press("Escape");
  await expect(table.notice).not.toContainText("Q♦");
  await table.expectToShow(END_OF_PASS);
  await page.keyboard.press("Tab");
  await expect(page.locator("#tracker :focus")).toHaveCount(0);
});

test("a hint outlines the cards that it names, and a buried card marks those that can leave", async ({
  table,
  page,
}) => {
  await table.resume(SKIPPING, { stock_tracker: true });
  await table.press("Hint");
  await expect(table.notice.getByRole("status")).toContainText("Skip the 9♦, or the 2♦ won’t turn up");
  await expect(page.locator("#tracker .blamed")).toHaveCount(2);
  await expect(page.locator("#cards .blamed")).toHaveCount(1);
  await expect(table.offer("Turn to J♥")).toBeVisible();

  await page.locator("#tracker button").nth(30).press("Enter");
  await expect(table.notice.getByRole("status")).toContainText("turns up if one card ahead of it leaves");
  await expect(page.locator("#tracker-key")).toHaveText("Can be played");
  await expect(page.locator("#tracker-key")).toBeVisible();
  await expect(page.locator("#announcer")).toContainText("Can be played: 9 of diamonds");
  await expect(page.locator("#cards .blamed")).toHaveCount(0);
  await chip(page, "Jack of hearts, can be played").click();
  await expect(page.locator("#tracker .can-leave")).toHaveCount(0);
});

test("when the cards shift along the tracker, its pixels are those of a fresh page", async ({
  table,
  page,
}) => {
  const tracker = page.locator("#tracker");
  await table.resume({ deal: 10297, moves: turns(13) }, { stock_tracker: true });
  await chip(page, "Ace of clubs").click();
  await table.drawn();
  const before = await pixelsOf(tracker);
  await table.click(table.grip("AC"));
  await expect(chip(page, "Ace of clubs")).toHaveCount(0);
  const shifted = await pixelsOf(tracker);
  await table.reload();
  expect(difference(shifted, before)).toBeGreaterThan(0.01);
  expect(difference(shifted, await pixelsOf(tracker))).toBe(0);
});

test("the tracker's key gives way to anything that the table says", async ({ table, page }) => {
  await table.resume(WAITING, { stock_tracker: true });
  await expect(page.getByText("Turns up next pass")).toBeVisible();
  await table.press("Can I still win?");
  await expect(table.notice.getByRole("status")).not.toBeEmpty();
  await expect(page.getByText("Turns up next pass")).toBeHidden();
});
