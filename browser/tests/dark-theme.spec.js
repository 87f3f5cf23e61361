import { expect, test } from "../support/fixtures.js";
import { CROWDED } from "../support/showcase.js";

test.use({ viewport: { width: 390, height: 844 }, colorScheme: "dark", reducedMotion: "reduce" });

/** Runs in the page: the share of pixels that plainly differ between two screenshots. */
async function difference(pngs) {
  const [a, b] = await Promise.all(
    pngs.map(async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return canvas.getImageData(0, 0, image.width, image.height).data;
    }),
  );
  return a.filter((value, index) => Math.abs(value - b[index]) > 32).length / a.length;
}

for (const felt of ["green", "dark"]) {
  test(`cards on the ${felt} table keep their ink under an automatic dark theme`, async ({
    table,
    page,
    context,
  }) => {
    const photograph = async () => (await page.locator("#table").screenshot()).toString("base64");
    await table.resume(CROWDED, { felt, stock_tracker: true });
    const usual = await photograph();
    const devtools = await context.newCDPSession(page);
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    expect(await page.evaluate(difference, [usual, await photograph()])).toBeLessThan(0.001);

    // Without the page's refusal the theme does repaint them, so the check above can fail.
    await page.evaluate(() => {
      document.querySelector("meta[name=color-scheme]").remove();
      document.documentElement.style.colorScheme = "normal";
    });
    expect(await page.evaluate(difference, [usual, await photograph()])).toBeGreaterThan(0.05);
  });
}
