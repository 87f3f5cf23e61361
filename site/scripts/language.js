// Chooses the page's language, and translates what the game does not draw. The build defines LANGUAGES.

import { assets, fetchText } from "./files.js";

/** The language of the page as it is served. */
const SERVED = "en";

/** After this long, a language that is stored is better than waiting for another. */
const PATIENCE_MS = 4000;

/** The one that the address asks for, if the site has it. */
export const linkedLanguage = closest(new URLSearchParams(location.search).get("lang"));

/** From the manifest's start address. It is in the fragment, which is no part of an installed app's identity. */
const installedLanguage = new URLSearchParams(location.hash.slice(1)).get("installed");

/** Never read back from the document, where a browser's translator or an extension may change it. */
let pageLanguage = SERVED;

/** @param {string} [chosen] */
export function languageFor(chosen) {
  return [chosen, installedLanguage, ...navigator.languages].map(closest).find(Boolean) ?? SERVED;
}

/**
 * What the first module says, in the player's language. If that cannot be had, any stored language will do.
 * @param {number} limitMs
 */
export async function fetchFirstWords(limitMs) {
  /** @param {string} language */
  async function wordsIn(language) {
    translatePage(language);
    return { language, catalogue: await fetchText(`words/${language}.first.txt`, limitMs) };
  }
  const choices = [linkedLanguage, storedChoice(), installedLanguage, ...navigator.languages, SERVED];
  const liked = choices.flatMap((choice) => closest(choice) ?? []);
  const wanted = wordsIn(liked[0]);
  const late = new Promise((timeUp) => setTimeout(timeUp, PATIENCE_MS));
  const inTime = await Promise.race([wanted, late]).catch(() => undefined);
  const stored = inTime ? undefined : await firstStored([...liked, ...LANGUAGES]);
  if (stored) return wordsIn(stored);
  return liked[0] === SERVED ? wanted : wanted.catch(() => wordsIn(SERVED));
}

/**
 * The first of these languages that the service worker has stored.
 * @param {string[]} tags
 */
async function firstStored(tags) {
  // Plain http has no caches, and blocked storage refuses them.
  const copies = await Promise.allSettled(
    tags.map(async (tag) => caches.match(`${assets}words/${tag}.first.txt`)),
  );
  return tags[copies.findIndex((copy) => copy.status === "fulfilled" && copy.value)];
}

/** @param {string} tag */
export async function translatePage(tag) {
  if (pageLanguage === tag) return;
  document.documentElement.lang = pageLanguage = tag;
  // The game plays without these words.
  const words = await fetchText(`words/${tag}.json`).then(JSON.parse, () => undefined);
  if (document.readyState === "loading") {
    await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  }
  if (!words || pageLanguage !== tag) return;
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
