import { expect, test } from "../support/fixtures.js";
import { MOTION } from "../support/table.js";

/** `SEED` and `ACTIONS` in the environment give other and longer runs. */
const ACTIONS = Number(process.env.ACTIONS ?? 2000);
/** The screen is checked after each round of so many actions. */
const ROUND = 100;
const KEYS = [
  ..."1234dddwwrrfhcnpab",
  "Enter",
  "Space",
  "Tab",
  "Escape",
  "ArrowLeft",
  "ArrowDown",
  "Control+z",
  "Control+y",
];

/** Numbers from 0 up to 1, the same on every run. */
function seeded(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** Runs in the page: the middle of each pile and card, and of each button and input that can be pressed. */
function places() {
  const middles = (elements) =>
    [...elements]
      .map((element) => element.getBoundingClientRect())
      .filter((box) => box.width > 0 && box.top >= 0 && box.bottom <= innerHeight)
      .map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }));
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  return {
    covered: Boolean(dialog),
    moves: Number(document.querySelector("[data-stat=moves]").textContent),
    piles: middles(document.querySelectorAll("[data-slot], [data-pile^=column]")),
    controls: middles((dialog ?? document).querySelectorAll("[data-action], input")),
  };
}

test.use({ ...MOTION, hasTouch: true });

test(`${ACTIONS} random taps, drags, keys, resizes and reloads leave the screen equal to the engine`, async ({
  table,
  page,
}) => {
  test.setTimeout(ACTIONS * 500);
  const random = seeded(Number(process.env.SEED ?? 1894));
  const pick = (options) => options[Math.floor(random() * options.length)];
  const near = ({ x, y }) => ({ x: x + (random() - 0.5) * 50, y: y + (random() - 0.5) * 50 });
  // The page's own chance is seeded too, so that a failure can be run again.
  await page.addInitScript(() => {
    window.isHurried = true;
    crypto.getRandomValues = (bytes) =>
      bytes.forEach((_, index) => {
        sessionStorage.seed = (Number(sessionStorage.seed ?? 7) * 48271) % 2147483647;
        bytes[index] = sessionStorage.seed >> 8;
      });
  });
  await table.open();

  let known = await page.evaluate(places);
  let mostMoves = 0;
  for (let action = 1; action <= ACTIONS; action++) {
    const roll = random();
    let changesPlaces = false;
    if (roll < 0.003) {
      await page.reload();
      await page.locator("#table[data-ready]").waitFor();
      changesPlaces = true;
    } else if (roll < 0.015) {
      await page.setViewportSize({
        width: 320 + Math.floor(random() * 700),
        height: 320 + Math.floor(random() * 500),
      });
      changesPlaces = true;
    } else if (roll < (known.covered ? 0.6 : 0.05)) {
      await table.click(pick(known.controls) ?? { x: 1, y: 1 });
      changesPlaces = true;
    } else if (known.covered && roll < 0.9) {
      await page.keyboard.press("Escape");
      changesPlaces = true;
    } else if (roll < 0.55) {
      await page.keyboard.press(pick(KEYS));
    } else if (roll < 0.75) {
      await table.click(near(pick(known.piles)), { button: random() < 0.1 ? "right" : "left" });
    } else if (roll < 0.82) {
      await table.swipe(near(pick(known.piles)));
    } else if (roll < 0.92) {
      await table.swipe(near(pick(known.piles)), near(pick(known.piles)));
    } else {
      // Sometimes the button stays down for whatever comes next.
      await table.hold(near(pick(known.piles)), near(pick(known.piles)));
      if (random() < 0.8) await page.mouse.up();
    }
    if (changesPlaces || action % 8 === 0) known = await page.evaluate(places);
    mostMoves = Math.max(mostMoves, known.moves);

    if (action % ROUND === 0) {
      await page.mouse.up();
      await uncover(page);
      await table.expectToShow(await table.stored());
      // Drawing a glide costs more than the action behind it, so the cards glide in one round of three.
      await page.emulateMedia((action / ROUND) % 3 === 0 ? MOTION : { reducedMotion: "reduce" });
    }
  }
  expect(mostMoves, "the random input really played").toBeGreaterThan(5);
});

/** Dialogs, the win and a review all show something else for a while. */
function uncover(page) {
  return expect(async () => {
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog[open], .wheel, #viewer:visible")).toHaveCount(0, { timeout: 100 });
  }).toPass();
}
