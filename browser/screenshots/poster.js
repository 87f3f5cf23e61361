// The README's picture: a desktop table with a phone beside it.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

const SIZE = { width: 1600, height: 860 };

const STYLE = `
  body { margin: 0; }
  img { position: absolute; box-shadow: 0 0 0 1px #d9b66a55, 0 8px 20px #0005; }
  #desktop { left: 24px; top: 20px; width: 1280px; border-radius: 14px; }
  #phone { right: 24px; bottom: 36px; width: 320px; border: 10px solid #121316; border-radius: 38px; }`;

/** `photograph(scene, viewport)` gives a PNG. */
export async function makePoster(page, photograph, path) {
  const image = async (id, scene, viewport) =>
    `<img id="${id}" src="data:image/png;base64,${(await photograph(scene, viewport)).toString("base64")}">`;
  const desktop = await image("desktop", "crowded", { width: 1440, height: 900 });
  const phone = await image("phone", "hint", { width: 390, height: 844 });
  await page.setViewportSize(SIZE);
  await page.setContent(`<style>${STYLE}</style>${desktop}${phone}`);

  // Playwright's own screenshots are only PNG or JPEG, and the picture needs a clear ground and a small file.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setDefaultBackgroundColorOverride", { color: { r: 0, g: 0, b: 0, a: 0 } });
  const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: 85 });
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, data, "base64");
}
