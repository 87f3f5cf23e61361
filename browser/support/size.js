// What a first visit downloads before the first move.

import { brotliCompressSync, constants } from "node:zlib";

export const FIRST_MOVE_BUDGET = 250_000;

const sizes = new WeakMap();

/** At the best quality, as a release serves it, whatever the build under test does. That is slow, so it is kept. */
export function brotliSize(body) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 11 };
  if (!sizes.has(body)) sizes.set(body, brotliCompressSync(body, { params }).length);
  return sizes.get(body);
}

/** Opens the table, whose context must block service workers. Gives the path of each file asked for. */
export async function firstMoveFiles(table, language = "en") {
  const urls = new Set();
  table.page.context().on("request", (request) => urls.add(request.url()));
  await table.open(`?lang=${language}`);
  await table.page.waitForLoadState("networkidle");
  // A browser without tabs does not fetch the tab's icon, but a player's does.
  urls.add(await table.page.locator("link[rel=icon]").evaluate((link) => link.href));
  return [...urls].map((url) => new URL(url).pathname.slice(1) || "index.html");
}
