import { expect, test } from "../support/fixtures.js";
import { difference, pixelsOf } from "../support/pixels.js";
import { CROWDED } from "../support/showcase.js";

test.use({ viewport: { width: 390, height: 844 }, colorScheme: "dark" });

for (const felt of ["green", "dark"]) {
  test(`cards on the ${felt} table keep their ink under an automatic dark theme`, async ({
    table,
    page,
    context,
  }) => {
    const photograph = () => pixelsOf(page.locator("#table"));
    await table.resume(CROWDED, { felt, stock_tracker: true });
    const usual = await photograph();
    const devtools = await context.newCDPSession(page);
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    expect(difference(usual, await photograph())).toBeLessThan(0.001);

    // Without the page's refusal the theme does repaint them, so the check above can fail.
    await page.evaluate(() => {
      document.querySelector("meta[name=color-scheme]").remove();
      document.documentElement.style.colorScheme = "normal";
    });
    expect(difference(usual, await photograph())).toBeGreaterThan(0.05);
  });
}
