import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import { expect } from "@playwright/test";

import { whilePainted } from "./paint.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Runs axe's default rules on the page as it stands, or on a part of it. */
export async function violationsOf(page, part = "html") {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};0`);
  return whilePainted(page, () => page.evaluate(violations, part));
}

export async function expectNoViolations(page, where, part) {
  expect.soft(await violationsOf(page, part), where).toEqual([]);
}

/** Runs in the page. */
async function violations(include) {
  const options = { resultTypes: ["violations"], preload: false };
  const { violations } = await window.axe.run({ include, exclude: ".sprites" }, options);
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
}
