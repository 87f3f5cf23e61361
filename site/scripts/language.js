// Chooses the page's language, and translates what the game does not draw. The build defines LANGUAGES.

import { assets, fetchText } from "./files.js";

/** The language of the page as it is served. */
const SERVED = "en";

/** The one that the address asks for, if the site has it. */
export const linkedLanguage = closest(new URLSearchParams(location.search).get("lang"));

/** @param {string} [chosen] */
export function languageFor(chosen) {
  return [chosen, ...navigator.languages].map(closest).find(Boolean) ?? SERVED;
}

/**
 * The compiled messages of the player's language. Offline, only one that was used before may be at hand.
 * @param {number} limitMs
 */
export async function fetchFirstWords(limitMs) {
  const stored = storedChoice();
  let failure;
  for (const tag of new Set([
    linkedLanguage ?? languageFor(stored),
    languageFor(stored),
    languageFor(),
    SERVED,
  ])) {
    try {
      translatePage(tag);
      return { language: tag, catalogue: await fetchText(`words/${tag}.txt`, limitMs) };
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

/** @param {string} tag */
export async function translatePage(tag) {
  const page = document.documentElement;
  if (page.lang === tag) return;
  page.lang = tag;
  // The game plays without these words.
  const words = await fetchText(`words/${tag}.json`).then(JSON.parse, () => undefined);
  if (document.readyState === "loading") {
    await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  }
  if (!words || page.lang !== tag) return;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = words[element.getAttribute("data-word") ?? ""];
  }
  const manifest = tag === SERVED ? "manifest.webmanifest" : `${assets}words/${tag}.webmanifest`;
  document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
}

/**
 * By the whole tag, and then by its first part: `pt-PT` gets `pt-BR`.
 * @param {string | null | undefined} wanted
 */
function closest(wanted) {
  /** @param {string} tag */
  const parts = (tag) => tag.trim().toLowerCase().split(/[-_]/);
  const [language, region] = parts(wanted ?? "");
  const kin = LANGUAGES.filter((tag) => parts(tag)[0] === language);
  return kin.find((tag) => parts(tag)[1] === region) ?? kin.at(0);
}

/**
 * Read here, so that the words need not wait for the module.
 * @returns {string | undefined}
 */
function storedChoice() {
  try {
    return String(JSON.parse(localStorage["canfield.settings"]).data.language ?? "");
  } catch {
    return undefined;
  }
}
