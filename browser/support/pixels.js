// Reads screenshots, with the page's own decoder.

import { whilePainted } from "./paint.js";

/** Runs in the page. */
async function decode(png) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, image.width, image.height);
  return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
}

/** Turns a PNG, in base 64, into four bytes for each pixel. */
export const decodePng = async (page, png) => Buffer.from(await page.evaluate(decode, png), "base64");

/** What shows in an element's box. */
export async function pixelsOf(element) {
  const png = await whilePainted(element.page(), () => element.screenshot());
  return decodePng(element.page(), png.toString("base64"));
}

/** The share of two pictures that plainly differs. */
export const difference = (a, b) =>
  a.length === b.length ? a.filter((value, index) => Math.abs(value - b[index]) > 32).length / a.length : 1;

/** The commonest colour of an element that is not as pale as a card's paper, as `#rrggbb`. */
export async function inkOf(element) {
  const [pixels, counts] = [await pixelsOf(element), new Map()];
  for (let at = 0; at < pixels.length; at += 4) {
    const colour = `#${pixels.toString("hex", at, at + 3)}`;
    if (pixels[at + 2] < 128) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}
