// What a first visit downloads, and what the whole site weighs.

import { LANGUAGES } from "../support/languages.js";
import { siteFiles } from "../support/site.js";
import { brotliSize, FIRST_MOVE_BUDGET, firstMoveFiles } from "../support/size.js";
import { PHONE } from "../support/table.js";
import { atMost, figure, heading } from "./report.js";

export async function size(newTable) {
  heading("Size, with brotli");
  const sizes = new Map([...siteFiles()].map(([path, body]) => [path, brotliSize(body)]));
  const total = (paths) => paths.reduce((sum, path) => sum + sizes.get(path), 0);
  const first = await firstMoveFiles(await newTable({ ...PHONE, serviceWorkers: "block" }));
  for (const path of first) figure(`  ${path.replace(/^v\/\w+\//, "")}`, sizes.get(path), "bytes");
  figure("Before the first move", total(first), "bytes", atMost(FIRST_MOVE_BUDGET));
  for (const language of LANGUAGES.filter((language) => language !== "en")) {
    const paths = await firstMoveFiles(await newTable({ ...PHONE, serviceWorkers: "block" }), language);
    figure(`  in ${language}`, total(paths), "bytes", atMost(FIRST_MOVE_BUDGET));
  }
  figure("The whole site", total([...sizes.keys()]), "bytes");
}
