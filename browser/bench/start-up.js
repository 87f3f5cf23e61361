// From the start of a reload to a playable table.

/** Call before the table is opened. */
export function watchStartUp(table) {
  return table.page.addInitScript(() => {
    const options = { subtree: true, attributeFilter: ["data-ready"] };
    new MutationObserver(() => (window.readyAt ??= performance.now())).observe(document, options);
  });
}

/** Reloads, and gives the milliseconds until the cards were laid out. */
export async function startUp(table) {
  await table.reload();
  return table.page.evaluate(() => window.readyAt);
}
