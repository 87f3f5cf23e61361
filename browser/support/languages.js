// Changing the page's language, and reading all that it says.

import { readdirSync } from "node:fs";

import { Table } from "./table.js";

export const LANGUAGES = readdirSync(new URL("../../crates/words/catalogue", import.meta.url));

/** Finds English in Japanese, which keeps Latin letters only for names. */
export const ENGLISH_WORD = /\b(?!(Ctrl|Shift|Enter|Esc|JSON|Solvitaire)\b)[A-Za-z]{3}/;

/** As another tab would, so that whatever is open stays open. */
export async function switchLanguage(page, language) {
  const table = new Table(page);
  await table.rewrite("canfield.settings", { language });
  await page.waitForFunction((language) => document.documentElement.lang === language, language);
  await table.drawn();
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
