// What browsers do for a screen reader. `cargo xtask screen-reader` tries the real thing.

import { expect, test } from "../support/fixtures.js";

/** The events that each browser sends to a button whose default action is taken through AT-SPI. */
const PRESSES = {
  Firefox: { types: ["mousedown", "mouseup", "click"], detail: 1 },
  Chromium: { types: ["pointerdown", "mousedown", "pointerup", "mouseup", "click"], detail: 0 },
};

/** Runs in the page. */
function dispatch(button, { types, detail }) {
  const { x, y, width, height } = button.getBoundingClientRect();
  const place = { clientX: x + width / 2, clientY: y + height / 2 };
  const pointer = { pointerId: 1, pointerType: "mouse", isPrimary: true };
  for (const type of types) {
    const Kind = type.startsWith("mouse") ? MouseEvent : PointerEvent;
    button.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, detail, ...place, ...pointer }));
  }
}

for (const [browser, events] of Object.entries(PRESSES)) {
  test(`a screen reader's press in ${browser} picks up and puts down`, async ({ table, page }) => {
    const press = (slot) => table.slot(slot).evaluate(dispatch, events);
    await table.open("?deal=1");
    await press("column-2");
    await expect(page.locator("#announcer")).toContainText("2 of spades picked up");
    await table.expectToShow({ deal: 1 });
    await press("column-3");
    await table.expectToShow({ deal: 1, moves: "2S-3" });
    await press("stock");
    await table.expectToShow({ deal: 1, moves: "2S-3 D" });
  });
}

test("the same refusal twice changes a live region twice", async ({ table, page }) => {
  await table.open("?deal=1");
  await page.evaluate(() => {
    window.spoken = [];
    for (const region of document.querySelectorAll("main :is([aria-live], [role=status])")) {
      let before = region.textContent;
      new MutationObserver(() => {
        if (region.textContent !== before) window.spoken.push((before = region.textContent));
      }).observe(region, { childList: true, characterData: true, subtree: true });
    }
  });
  const refusals = () =>
    page.evaluate(() => window.spoken.filter((text) => text.includes("is empty")).length);
  for (const count of [1, 2, 3]) {
    await page.keyboard.press("w");
    await expect.poll(refusals).toBe(count);
  }
});
