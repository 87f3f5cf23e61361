// Changing the page's language, and reading all that it says.

import { readdirSync } from "node:fs";

import { expect } from "@playwright/test";

export const LANGUAGES = readdirSync(new URL("../../crates/words/catalogue", import.meta.url));

/** As another tab would, so that whatever is open stays open. */
export async function switchLanguage(page, language) {
  await page.evaluate((language) => {
    const stored = JSON.parse(localStorage["canfield.settings"] ?? '{"version":2,"data":{}}');
    localStorage["canfield.settings"] = JSON.stringify({ ...stored, data: { ...stored.data, language } });
    dispatchEvent(new StorageEvent("storage", { key: "canfield.settings" }));
  }, language);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  // The table is laid out again, and a message is said a moment after it is cleared.
  await page.waitForTimeout(150);
}

/** Runs in the page: each text that a player can read or hear. Text that names its own language is left out. */
export function allText() {
  const elements = [...document.body.querySelectorAll("*")].filter(
    (element) => !element.closest("body [lang], #loading, #halted, .sprites, textarea, script, noscript"),
  );
  const texts = elements.flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((text) => text.data),
    ...["aria-label", "aria-valuetext", "title", "alt"].map((name) => element.getAttribute(name)),
  ]);
  return texts.filter((text) => text?.trim());
}

/** Runs in the page: serves for German an English with no plain letter left in it, and a third longer. */
export function installPseudoLanguage() {
  const PLAIN = "abcdefghijklmnopqrstuvwxyz";
  const MARKED = "áƀçďéƒĝĥíĵķĺɱñóþǫŕšťúṽŵẋýž";
  const mark = (letter) => {
    const marked = MARKED[PLAIN.indexOf(letter.toLowerCase())];
    return /[a-z]/.test(letter) ? marked : marked.toUpperCase();
  };
  const lengthen = (word) => [...(word + word.slice(0, Math.round(word.length / 3)))].map(mark).join("");
  // A message's id, a variant's key, a placeable or the opening of a selection, a tag, or else a word.
  const PIECE = /^[\w-]+ =|^ +\*?\[.*?\]|\{[^}\n]*(?:\}|->)|<.*?>|&\w+;|([A-Za-z]{2,})/gm;
  const disguise = (messages) =>
    messages
      .replace(PIECE, (piece, word) => (word ? lengthen(word) : piece))
      // Dates and lists have no Latin letters there.
      .replace(/^locale = .*/m, "locale = ru");

  const realFetch = fetch;
  window.fetch = async (url, options) => {
    if (!/words\/de\..*ftl$/.test(url)) return realFetch(url, options);
    const english = await realFetch(url.replace("words/de.", "words/en."));
    return new Response(disguise(await english.text()));
  };
}
