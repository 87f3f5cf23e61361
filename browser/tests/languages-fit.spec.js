// Every scene in every language on the smallest phone, and in a lengthened pseudo-language.

import { SCENES } from "../screenshots/scenes.js";
import { misfits } from "../support/fit.js";
import { expect, test } from "../support/fixtures.js";
import { allText, installPseudoLanguage, LANGUAGES, switchLanguage } from "../support/languages.js";
import { PHONE } from "../support/table.js";

test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

const WORDED = "header, #banners, #notice, #viewer, #mode-name, dialog[open]";

for (const [name, setScene] of Object.entries(SCENES)) {
  test(`${name} fits in every language`, async ({ page, table }) => {
    await setScene(table);
    for (const language of LANGUAGES.filter((language) => language !== "en")) {
      await switchLanguage(page, language);
      expect.soft(await page.evaluate(misfits, WORDED), language).toEqual([]);
    }
  });

  test(`${name} has no words but the catalogue's, and fits when they are longer`, async ({ page, table }) => {
    await page.addInitScript(installPseudoLanguage);
    await setScene(table);
    await switchLanguage(page, "de");
    const texts = await page.evaluate(allText);
    expect(texts.join(" ")).toContain("Ĥíñť");
    expect.soft(texts.filter((text) => /[A-Za-z]{2}/.test(text))).toEqual([]);
    expect(await page.evaluate(misfits, WORDED)).toEqual([]);
  });
}
