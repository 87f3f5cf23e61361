// How soon a page answers a tap or a click, by the browser's own Event Timing.

/** Event Timing reports nothing quicker, and rounds to 8 ms. */
const QUICKEST_MS = 16;

/** Runs in the page. */
function watch(durationThreshold) {
  if (!window.shownAfter) {
    new PerformanceObserver((entries) => {
      for (const { duration } of entries.getEntriesByName("pointerup")) window.shownAfter = duration;
    }).observe({ type: "event", durationThreshold });
  }
  window.shownAfter = durationThreshold;
}

/** The milliseconds from the release that `act` gives until the next frame was shown. */
export async function shownAfter({ page }, act) {
  await page.evaluate(watch, QUICKEST_MS);
  await act();
  // The page is left alone while it answers, and for longer than a double-tap takes.
  await page.waitForTimeout(700);
  return page.evaluate(() => window.shownAfter);
}
