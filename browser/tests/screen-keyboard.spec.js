// No browser emulates an on-screen keyboard, so these tests do to the page what a phone's does.

import { SCENES } from "../screenshots/scenes.js";
import { expect, test } from "../support/fixtures.js";
import { PHONE } from "../support/table.js";

test.use(PHONE);

/** The window, and what is in view of it. A phone may also slide the page up. An older one shrinks the window. */
const KEYBOARDS = [
  { width: 390, height: 664, top: 0, bottom: 370 },
  { width: 320, height: 568, top: 180, bottom: 440 },
  { width: 844, height: 340, top: 0, bottom: 130 },
  { width: 360, height: 300, top: 0, bottom: 300 },
];

const FIELDS = "dialog[open] :is(input:not([type]), input[type=text], textarea:not([readonly])):visible";

/** Runs in the page. */
function showOnly({ top, bottom }) {
  for (const [name, value] of Object.entries({ offsetTop: top, height: bottom - top })) {
    Object.defineProperty(visualViewport, name, { value, configurable: true });
  }
  visualViewport.dispatchEvent(new Event("resize"));
}

/** Runs in the page: which of a field and its button, or a deck's verdict, are not whole and in view. */
function outOfView(field, { top, bottom }) {
  const isInView = (element) => {
    const box = element.getBoundingClientRect();
    const showsAt = (y) => element.contains(document.elementFromPoint(box.x + box.width / 2, y));
    return box.top >= top && box.bottom <= bottom && showsAt(box.top + 1) && showsAt(box.bottom - 1);
  };
  const button = field.closest("form, [data-form]")?.querySelector("button");
  const parts = [field, button ?? document.querySelector(".deck-status")];
  return parts.filter((part) => !isInView(part)).map((part) => part.ariaLabel ?? part.textContent);
}

for (const scene of ["deals", "learn-puzzles", "real-deck-text", "challenge-sending", "comparison"]) {
  test(`each field of ${scene} stays above the keyboard with what goes with it`, async ({ table, page }) => {
    await SCENES[scene](table);
    const fields = await page.locator(FIELDS).all();
    expect(fields).not.toEqual([]);
    for (const field of fields) {
      const size = await field.evaluate((field) => parseFloat(getComputedStyle(field).fontSize));
      expect(size, "an iPhone zooms in on smaller text").toBeGreaterThanOrEqual(16);
      for (const keyboard of KEYBOARDS) {
        const { width, height } = keyboard;
        await table.resize(width, height);
        await page.evaluate(showOnly, { top: 0, bottom: height });
        const usual = await table.dialog.boundingBox();
        await field.focus();
        await field.evaluate((field) => field.scrollIntoView(false));
        await page.evaluate(showOnly, keyboard);
        await page.keyboard.type("7");
        expect.soft(await field.evaluate(outOfView, keyboard), `at ${width}×${height}`).toEqual([]);
        await page.evaluate(showOnly, { top: 0, bottom: height });
        expect(await table.dialog.boundingBox(), "once the keyboard has gone").toEqual(usual);
      }
    }
  });
}

test("zooming in leaves a dialog its size", async ({ table, page }) => {
  await SCENES.deals(table);
  await page.locator(FIELDS).first().focus();
  const height = () => table.dialog.evaluate((dialog) => dialog.offsetHeight);
  const usual = await height();
  await (await table.devtools()).send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await page.waitForFunction(() => visualViewport.scale === 2);
  await table.drawn();
  expect(await height()).toBe(usual);
});
