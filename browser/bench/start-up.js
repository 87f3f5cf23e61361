// From the start of a navigation until the cards show.

/** Runs in the page. The cards show with the first frame in which all their pictures have loaded. */
function watchForCards() {
  window.cardsShown = new Promise((shown) => {
    const look = () => {
      const pictures = [...document.querySelectorAll("#cards img")];
      if (pictures.length === 0 || !pictures.every(({ complete }) => complete)) requestAnimationFrame(look);
      else scheduler.postTask(() => shown(performance.now()), { priority: "user-blocking" });
    };
    const options = { subtree: true, attributeFilter: ["data-ready"] };
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(look);
    }).observe(document, options);
  });
}

/** Call before the table is opened. */
export const watchStartUp = (page) => page.addInitScript(watchForCards);

/** Opens the site, and gives the milliseconds until the cards showed. */
export async function startUp(page) {
  await page.goto("./", { waitUntil: "commit" });
  const ms = await page.evaluate(() => window.cardsShown);
  // A first look at the page takes some hundredths of a second. An input any sooner would measure the start-up's frames.
  await page.locator("#table").boundingBox();
  return ms;
}
