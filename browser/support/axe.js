import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** Runs axe's default rules on the page as it stands. */
export async function expectNoViolations(page, where) {
  const { violations } = await new AxeBuilder({ page }).exclude(".sprites").analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`),
    where,
  ).toEqual([]);
}
