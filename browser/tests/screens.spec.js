import { expect, test } from "../support/fixtures.js";
import { after, scene } from "../support/games.js";

const SCREENS = [
  [320, 568],
  [568, 320],
  [360, 640],
  [390, 664],
  [390, 844],
  [844, 390],
  [768, 1024],
  [820, 501],
  [1024, 768],
  [1366, 650],
  [1440, 900],
  [2560, 1440],
];

/** Runs in the page: whatever is off the screen, and any part of the toolbar that runs into the next. */
function misfits() {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((element) => element.checkVisibility())
      .map((element) => [element.textContent || element.ariaLabel, element.getBoundingClientRect()]);
  const outside = boxes("[data-card], [data-slot], .count, header button, .stats div, #notice > *").filter(
    ([, box]) =>
      box.left < 0 || box.top < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5,
  );
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const toolbar = boxes("header button, .stats div");
  const crowded = toolbar.filter(([, box]) => toolbar.some(([, other]) => other !== box && meet(box, other)));
  return [...outside, ...crowded].map(([name]) => name);
}

for (const settings of [{}, { left_handed: true, stock_tracker: true, large_indices: true }]) {
  test(`the table fits every screen without scrolling, with ${JSON.stringify(settings)}`, async ({
    table,
    page,
  }) => {
    const game = { deal: 2147483647, moves: Array(120).fill("D").join(" ") };
    await table.resume(game, settings, { time_ms: 3_599_000 });
    for (const [width, height] of SCREENS) {
      await table.resize(width, height);
      await table.expectToShow(game);
      await expect.poll(() => page.evaluate(misfits), `${width}×${height}`).toEqual([]);
      const scrolled = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      expect(scrolled).toEqual([width, height]);
      if (settings.stock_tracker) {
        const chip = await page.locator("#tracker button").first().boundingBox();
        expect(Math.min(chip.width, chip.height), `a chip at ${width}×${height}`).toBeGreaterThanOrEqual(24);
      } else if (width === 390) {
        expect((await table.slot("stock").boundingBox()).width).toBeGreaterThanOrEqual(64);
      }
    }
  });
}

test("the toolbar's buttons are wide enough, Undo the widest, and no label wraps at 360 px", async ({
  table,
  page,
}) => {
  await table.open("?deal=1");
  for (const [width, height] of SCREENS) {
    await table.resize(width, height);
    const widths = await page
      .locator(".actions button, .tools button")
      .evaluateAll((buttons) => buttons.map((button) => button.offsetWidth));
    const undo = (await page.locator(".action-undo").boundingBox()).width;
    expect(Math.min(...widths), `${width}×${height}`).toBeGreaterThanOrEqual(40);
    expect(
      widths.filter((other) => other > undo - 1),
      `${width}×${height}`,
    ).toHaveLength(1);
  }
  await table.resize(360, 640);
  const heights = await page
    .locator(".actions span")
    .evaluateAll((labels) => labels.map((label) => label.offsetHeight));
  expect(new Set(heights).size).toBe(1);
});

for (const [width, height] of SCREENS.slice(0, 2)) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test("twelve cards in a column all show their rank and suit", async ({ table, page }) => {
      await table.resume(scene("twelve-in-a-column"));
      const boxes = await page
        .locator("[data-pile=column-2]")
        .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect()).sort((a, b) => a.y - b.y));
      expect(boxes).toHaveLength(12);
      // The strip is 58 of a card's 280 units, and places are rounded to whole pixels.
      boxes
        .slice(1)
        .forEach((box, index) => expect(box.y - boxes[index].y).toBeGreaterThan((box.height * 58) / 280 - 1));
      expect(await page.evaluate(misfits)).toEqual([]);
    });

    test("a column of 51 stays on screen and playable", async ({ table, page }) => {
      const game = scene("fifty-one-in-a-column");
      await table.resume(game);
      expect(await page.evaluate(misfits)).toEqual([]);
      await table.play("2D-1 3C-3");
      await table.expectToShow(after(game, "2D-1 3C-3"));
    });
  });
}
