// Every scene in every language and in a lengthened pseudo-language, on the smallest phone.
// Bringing a scene about costs as much as checking it, so one page serves every check.

import { SCENES } from "../screenshots/scenes.js";
import { expectNoViolations } from "../support/axe.js";
import { brokenWords, misfits, WORDED } from "../support/fit.js";
import { expect, test } from "../support/fixtures.js";
import { allText, ENGLISH_WORD, LANGUAGES, switchLanguage } from "../support/languages.js";
import { PSEUDO_LANGUAGE, withPseudoLanguage } from "../support/pseudo-language.js";
import { expectInSafeArea } from "../support/safe-area.js";
import { PHONE } from "../support/table.js";

test.use({
  ...PHONE,
  viewport: { width: 320, height: 568 },
  baseURL: ({ host, files }, use) => use(host.publish("/", withPseudoLanguage(files))),
});

/** All their words are in other scenes. */
const REPEATS = ["crowded", "accessible", "puzzle"];

for (const [name, setScene] of Object.entries(SCENES).filter(([name]) => !REPEATS.includes(name))) {
  test(`${name} passes axe, fits in every language and beside a notch, and has no words but the catalogue's`, async ({
    page,
    table,
  }) => {
    await setScene(table);
    await expectNoViolations(page, name);
    expect.soft(await page.evaluate(brokenWords, WORDED)).toEqual([]);
    for (const language of LANGUAGES.filter((language) => language !== "en")) {
      await switchLanguage(page, language);
      expect.soft(await page.evaluate(misfits, WORDED), language).toEqual([]);
      expect.soft(await page.evaluate(brokenWords, WORDED), language).toEqual([]);
      if (language !== "ja") continue;
      const texts = await page.evaluate(allText);
      expect(texts).toContain("ヒント");
      expect.soft(texts.filter((text) => ENGLISH_WORD.test(text))).toEqual([]);
    }

    await switchLanguage(page, PSEUDO_LANGUAGE);
    const texts = await page.evaluate(allText);
    expect(texts).toContain("ĤíñťĤ");
    expect.soft(texts.filter((text) => /[A-Za-z]{2}/.test(text))).toEqual([]);
    expect.soft(await page.evaluate(misfits, WORDED), "longer words").toEqual([]);
    await expectInSafeArea(table);
  });
}

test("the tracker's key takes no room from the table, in any language", async ({ page, table }) => {
  const height = async () => (await table.notice.boundingBox()).height;
  await table.resume({ deal: 1, moves: "D" });
  const emptyHeight = await height();
  await table.rewrite("canfield.settings", { stock_tracker: true });
  await expect(page.locator("#tracker-key")).toBeVisible();
  for (const language of LANGUAGES) {
    await switchLanguage(page, language);
    expect
      .soft([await height(), await page.evaluate(misfits, "#notice")], language)
      .toEqual([emptyHeight, []]);
  }
});
