// Phones whose screens have parts that cannot be read or pressed.

import { expect } from "@playwright/test";

/** A small phone with a large notch, which is the worst case. */
const NOTCHED = [
  { width: 375, height: 812, insets: { top: 50, bottom: 34 } },
  { width: 812, height: 375, insets: { left: 50, right: 50, bottom: 21 } },
];

/** Checks what the page shows on that phone, upright and on its side. */
export async function expectInSafeArea(table) {
  const devtools = await table.devtools();
  for (const { width, height, insets } of NOTCHED) {
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await table.resize(width, height);
    expect.soft(await table.page.evaluate(unsafe, insets), `with a notch, at ${width}×${height}`).toEqual([]);
  }
}

/** Runs in the page: the cards, controls and texts that reach into the insets, however they are scrolled. */
function unsafe({ top = 0, right = 0, bottom = 0, left = 0 }) {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const parts = "[data-card], [data-slot], .count, button, input, textarea, summary, h2, h3, p, dt, dd";
  const scrollers = [front, ...front.querySelectorAll("*")].filter(
    (element) =>
      element.scrollHeight > element.clientHeight && /auto|scroll/.test(getComputedStyle(element).overflowY),
  );
  const isUnsafe = (element) => {
    const box = element.getBoundingClientRect();
    const scroller = scrollers.findLast((scroller) => scroller.contains(element));
    const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = scroller ?? {};
    const [lowest, highest] = [box.top + scrollTop, box.bottom + scrollTop + clientHeight - scrollHeight];
    const margins = [
      box.left - left,
      innerWidth - right - box.right,
      lowest - top,
      innerHeight - bottom - highest,
    ];
    return box.height > 1 && Math.min(...margins) < -1;
  };
  return [...front.querySelectorAll(parts)]
    .filter((element) => element.checkVisibility() && !element.closest(".unseen") && isUnsafe(element))
    .map((element) => element.dataset.card ?? element.ariaLabel ?? element.textContent.slice(0, 30));
}
