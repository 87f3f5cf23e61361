// Choosing a language, and playing in it.

import { expectNoViolations } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { after, fewWinningMoves } from "../support/games.js";
import { allText, ENGLISH_WORD } from "../support/languages.js";
import { release, storedFiles, takeUpdate, visit } from "../support/versions.js";

const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);
const languagesIn = (paths) => [
  ...new Set(paths.flatMap((path) => path.match(/words\/([\w-]+)/)?.[1] ?? [])),
];

async function choose(page, name) {
  await page.locator("#tools button").nth(1).click();
  await page.locator(".languages").getByLabel(name).click();
}

for (const [locale, by, english] of [
  ["de-DE", "mouse", /\b(the|and|you|your|of|to|is|can|cards?|game|moves?|won|hint|review|deal)\b/i],
  ["ja-JP", "keys", ENGLISH_WORD],
]) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });

    test(`a game is won by ${by} with a hint and reviewed, with no English`, async ({ page, table }) => {
      const texts = new Set();
      const read = async () => (await page.evaluate(allText)).forEach((text) => texts.add(text));
      await table.open("?deal=6");
      await expectLanguage(page, locale.slice(0, 2));
      const moves = fewWinningMoves({ deal: 6 });
      for (const [index, move] of moves.entries()) {
        // Only the moves before any help have an accuracy.
        if (index === Math.floor(moves.length * 0.75)) {
          await page.locator(".action-hint").click();
          await expect(page.locator(".target").first()).toBeVisible();
          await read();
        }
        await table.play(move, by);
        await read();
      }
      await expect(page.locator("#result")).toBeVisible();
      await table.expectToShow(after({ deal: 6 }, moves));
      await read();
      await expectNoViolations(page, "the result");
      await page.locator("#result .buttons button").first().click();
      await expect(page.locator("#accuracy")).toHaveText(/\d/, { timeout: 60_000 });
      await read();
      expect(texts.size).toBeGreaterThan(100);
      expect([...texts, await page.title()].filter((text) => english.test(text))).toEqual([]);
    });
  });
}

test.describe("in a browser in Portugal", () => {
  test.use({ locale: "pt-PT" });

  test("the language is the link's, or the setting's, or the installed game's, or the browser's", async ({
    page,
    table,
  }) => {
    await table.open("?deal=1&lang=tlh");
    await expectLanguage(page, "pt-BR");
    await table.open("#installed=de");
    await expectLanguage(page, "de");
    await table.play("D");
    await choose(page, "Polski");
    await expectLanguage(page, "pl");
    await expect(page.locator("#settings-title")).toHaveText("Ustawienia");
    await expectNoViolations(page, "Settings");
    await table.reload();
    await expectLanguage(page, "pl");

    await table.open("?lang=EN-us");
    await expect(page.locator(".action-hint")).toHaveText("Hint");
    await choose(page, "Italiano");
    await expect(page).not.toHaveURL(/lang/);
    await table.reload();
    await expectLanguage(page, "it");
    await expect(table.stat("moves")).toHaveText("1");
  });
});

test.describe("in a browser in Mexico", () => {
  test.use({ locale: "es-MX" });

  test("Spanish has Mexico's week and numbers, and German its own, whatever the document says", async ({
    page,
    table,
  }) => {
    for (const [tag, weekday, share] of [
      ["es", "D", /\d\.\d\s?%/],
      ["de", "M", /\d,\d\s?%/],
    ]) {
      await table.open(`?lang=${tag}`);
      // As a browser's translator does.
      await page.evaluate(() => (document.documentElement.lang = "auto"));
      await page.locator(".action-calendar").click();
      await expect(page.locator(".week span").first()).toHaveText(weekday);
      await page.keyboard.press("Escape");
      await page.locator("#tools button").nth(1).click();
      await page.locator(".change-game").click();
      await expect(page.locator(".games small").last()).toHaveText(share);
    }
  });
});

test.describe("with a French browser", () => {
  test.use({ locale: "fr-FR", serviceWorkers: "allow" });

  test("only French is downloaded, and it is there offline", async ({ page, table, host, storedUrl }) => {
    await expect.poll(async () => languagesIn(await storedFiles(page, storedUrl))).toEqual(["fr"]);
    expect(languagesIn(host.requests)).toEqual(["fr"]);
    host.stop();

    await page.goto(`${storedUrl}?lang=ru`);
    await table.ready();
    await expectLanguage(page, "fr");
    await choose(page, "Deutsch");
    await expect(table.dialog.getByRole("alert")).toContainText("langue");
    await expect(page.locator(".languages").getByLabel("Deutsch")).not.toBeChecked();
  });

  test("a language chosen later is stored too, and outlasts an update", async ({
    page,
    table,
    host,
    files,
    storedUrl,
  }) => {
    await choose(page, "Español");
    await expect.poll(async () => (await storedFiles(page, storedUrl)).join()).toContain("es.webmanifest");
    await table.reload();
    host.publish("/canfield/", release(files, "1"));
    await takeUpdate(page);
    host.stop();
    await table.reload();
    await expectLanguage(page, "es");
  });

  test("offline, a game that lacks French opens in the language that it has", async ({
    page,
    table,
    host,
    files,
  }) => {
    const url = host.publish("/", files);
    await visit(page, `${url}?lang=de`);
    await expect.poll(async () => languagesIn(await storedFiles(page, url))).toEqual(["de"]);
    host.stop();
    await page.goto(url);
    await table.ready();
    await expect(page.locator(".action-hint")).toHaveText("Tipp");
  });

  test("the installed app has a French name, and is the same app", async ({ page, context }) => {
    await visit(page, "./");
    await expect(page.locator("link[rel=manifest]")).toHaveAttribute("href", /fr\.webmanifest$/);
    const { errors, manifest } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    expect([errors, manifest.id, manifest.name]).toEqual([[], page.url(), await page.title()]);
    expect(manifest.startUrl).toBe(`${page.url()}#installed=fr`);
    expect(manifest.name).not.toBe("Canfield Solitaire");
  });
});
