// Every message and control round the table is whole, at every size.

import { misfits, overlaps } from "../support/fit.js";
import { expect, test } from "../support/fixtures.js";
import { ask, exportFile, scene } from "../support/games.js";
import { Table } from "../support/table.js";
import { comeBack, release, revisit } from "../support/versions.js";

const SCREENS = [
  [320, 568],
  [360, 640],
  [390, 844],
  [568, 320],
  [568, 240],
  [1440, 900],
];
const MISTAKE = { deal: 16, moves: "KS-4 QD-4 D D 6D-2 7H-1 6C-1" };
const PARTS = ".status, .actions, .tools, #notice, #viewer, #banners";

async function onEveryScreen(page, check) {
  for (const [width, height] of SCREENS) {
    await new Table(page).resize(width, height);
    await check(`${width}×${height}`);
  }
}

const expectWhole = async (page, size) => expect.soft(await page.evaluate(misfits, PARTS), size).toEqual([]);
const expectWholeEverywhere = (page) => onEveryScreen(page, (size) => expectWhole(page, size));

function expectRoomyBanner(page) {
  return onEveryScreen(page, async (size) => {
    await expectWhole(page, size);
    expect.soft((await page.locator(".banner p:visible").boundingBox()).width, size).toBeGreaterThan(200);
  });
}

test("a lost game's result is whole and covers no card, also under a long hint or the longest refusal", async ({
  table,
  page,
}) => {
  await table.resume(scene("stuck"), { keep_outlook: true });
  const text = page.locator("#notice-text");
  await expect(text).toContainText("No moves left.");
  await onEveryScreen(page, async (size) => {
    await expectWhole(page, size);
    expect
      .soft(await page.evaluate(overlaps, ["#notice", "[data-card], [data-slot=stock], .count"]), size)
      .toEqual([]);
  });

  await table.press("Hint");
  await expect(text).toHaveText(ask("hint", scene("stuck")).reason);
  await expect(page.locator(".target, .suggested")).toHaveCount(0);
  await expectWholeEverywhere(page);

  // A real refusal would go away by itself before every screen was tried.
  await text.evaluate((text) => {
    text.textContent = "Only a whole column moves. Relaxed rules, in Settings, let a part move";
  });
  await onEveryScreen(page, async (size) => {
    await expectWhole(page, size);
    const lines = await text.evaluate(
      (text) => text.offsetHeight / parseFloat(getComputedStyle(text).lineHeight),
    );
    expect.soft(Math.round(lines), size).toBeLessThanOrEqual(3);
  });
});

test("a review's verdict is whole beside Play from here", async ({ table, page }) => {
  await table.resume(MISTAKE);
  await table.press("Can I still win?");
  await table.press("Review", table.notice);
  await expect(table.notice).toContainText("A mistake");
  await expect(table.notice.getByRole("button").last()).toHaveText("Play from here");
  await page.locator("#notice-text").evaluate((text) => {
    text.textContent = "A mistake: move 188, turning the stock, cut your chance by 100 points.";
  });
  await expectWholeEverywhere(page);
});

for (const [message, game, says] of [
  ["the answer yes", { deal: 6, moves: "D" }, "Yes"],
  ["the answer no", MISTAKE, "Not any more"],
]) {
  test(`${message} is whole, and does not move the cards`, async ({ table, page }) => {
    await table.resume(game, { keep_outlook: true });
    await expect(table.notice).toContainText(says);
    await onEveryScreen(page, async (size) => {
      await expectWhole(page, size);
      const [full, empty] = await table.notice.evaluate((notice) => {
        const empty = notice.cloneNode();
        notice.after(empty);
        const heights = [notice.offsetHeight, empty.offsetHeight];
        empty.remove();
        return heights;
      });
      expect.soft(full, size).toBe(empty);
    });
  });
}

test("the first visit's offer is whole", async ({ table, page }) => {
  await table.open();
  await expect(table.notice).toContainText("This deal can be won");
  await expectWholeEverywhere(page);
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the update banner is whole", async ({ page, host, files }) => {
    await revisit(page, `${host.publish("/", files)}?deal=1`);
    host.publish("/", release(files, "1"));
    await comeBack(page);
    await expect(page.locator("#update")).toBeVisible();
    await expectRoomyBanner(page);
  });
});

test("the backup banner is whole", async ({ table, page }) => {
  await table.resume({ deal: 1 });
  await expect(await table.import(exportFile(3))).toContainText("3 new games");
  await table.press("Close", table.dialog);
  await table.press("New game");
  await expect(table.banner).toContainText("A browser may erase your games");
  await expectRoomyBanner(page);
});

test("the longest name of a mode lies on free felt", async ({ table, page }) => {
  await table.resume({ deal: 2147483647, rules: "relaxed", moves: "D" });
  await onEveryScreen(page, async (size) => {
    await expectWhole(page, size);
    const name = page.locator("#mode-name");
    await expect.soft(name, size).toBeInViewport({ ratio: 1 });
    expect
      .soft(await page.evaluate(overlaps, ["#mode-name", "[data-card], [data-slot], .count"]), size)
      .toEqual([]);
  });
});

test("the counts and the order of ranks lie on free felt", async ({ table, page }) => {
  await table.resume({ deal: 1, moves: "QC-4 D" });
  const ranks = page.locator("#ranks");
  await expect(ranks.locator("b")).toHaveText("J Q K A 2 3 4 5 6 7 8 9 10".split(" "));
  await expect(ranks).toMatchAriaSnapshot("- paragraph: /^Order of the foundations. J, Q, K, A, .*10$/");
  await onEveryScreen(page, async (size) => {
    await expect.soft(ranks, size).toBeInViewport({ ratio: 1 });
    expect
      .soft(await page.evaluate(overlaps, [".count b, #ranks b", ".card, [data-backs]"]), size)
      .toEqual([]);
  });
});

test("twelve large indices in a column all show", async ({ table, page }) => {
  await table.resume(scene("twelve-in-a-column"), { large_indices: true });
  await onEveryScreen(page, async (size) => {
    const boxes = await page
      .locator("[data-pile=column-2]")
      .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect()).sort((a, b) => a.y - b.y));
    expect(boxes).toHaveLength(12);
    const strips = boxes.slice(1).map((box, index) => box.y - boxes[index].y);
    // A large index takes 58 of a card's 280 units, and places are rounded to whole pixels.
    expect.soft(Math.min(...strips), size).toBeGreaterThan((boxes[0].height * 58) / 280 - 1);
    expect.soft(boxes.at(-1).bottom, size).toBeLessThanOrEqual((await table.notice.boundingBox()).y);
  });
});
