import { expect } from "@playwright/test";
import axe from "axe-core";

/** Runs axe's default rules on the page as it stands, or on a part of it. */
export async function expectNoViolations(page, where, part = "html") {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${axe.source};0`);
  const violations = await page.evaluate(async (include) => {
    const options = { resultTypes: ["violations"], preload: false };
    const { violations } = await window.axe.run({ include, exclude: ".sprites" }, options);
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
  }, part);
  expect.soft(violations, where).toEqual([]);
}
