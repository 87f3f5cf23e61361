// Without a GPU, painting is much of a test's cost, and few tests look at pixels. The browser lays out, animates and
// hit-tests a transparent page as any other, but does not paint it.

/** Runs in the page, before its own scripts. */
export function skipPainting() {
  window.transparency = new CSSStyleSheet();
  window.transparency.replaceSync("body, dialog, ::backdrop { opacity: 0 !important }");
  document.adoptedStyleSheets.push(window.transparency);
}

/** For whatever depends on colours. */
export async function whilePainted(page, look) {
  const paint = (isPainted) => window.transparency && (window.transparency.disabled = isPainted);
  await page.evaluate(paint, true);
  const seen = await look();
  await page.evaluate(paint, false);
  return seen;
}

/** For a long stretch of play on a page that is otherwise painted. */
export async function whileUnpainted(page, play) {
  await page.evaluate(skipPainting);
  await play();
  await page.evaluate(() => (window.transparency.disabled = true));
}
