// How soon a page answers a tap or a click, by the browser's own Event Timing.

/** Event Timing reports nothing quicker, and rounds to 8 ms. */
const QUICKEST_MS = 16;

/** Runs in the page. */
function watch(durationThreshold) {
  window.timing ??= (() => {
    const timing = {};
    new PerformanceObserver((entries) => {
      for (const { duration } of entries.getEntriesByName("pointerup")) timing.shown = duration;
    }).observe({ type: "event", durationThreshold });
    addEventListener("pointerup", ({ timeStamp }) =>
      requestAnimationFrame(() => (timing.begun = performance.now() - timeStamp)),
    );
    return timing;
  })();
  Object.assign(window.timing, { begun: NaN, shown: durationThreshold });
}

/** The milliseconds from the release that `act` gives until the next frame was `begun`, and was `shown`. */
export async function response(table, act) {
  await table.page.evaluate(watch, QUICKEST_MS);
  await act();
  // The page is left alone while it answers, and for longer than a double-tap takes.
  await table.page.waitForTimeout(500);
  await table.settled();
  return table.page.evaluate(() => window.timing);
}

export const shownAfter = async (table, act) => (await response(table, act)).shown;
