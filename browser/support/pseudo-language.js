// An English that is a third longer, and has no plain letter left in its words.

import { createHash } from "node:crypto";

import { folderOf } from "./versions.js";

export const PSEUDO_LANGUAGE = "en-XA";

const checksum = (body) => `sha256-${createHash("sha256").update(body).digest("base64")}`;

/** The site's files, with this as one more language. */
export function withPseudoLanguage(files) {
  const [site, folder] = [new Map(files), folderOf(files)];
  for (const ending of ["first.txt", "txt"]) {
    const path = `words/${PSEUDO_LANGUAGE}.${ending}`;
    const words = disguise(String(files.get(`${folder}words/en.${ending}`)));
    site.set(folder + path, words);
    replaceIn(site, `${folder}checksums.json`, "{", `{"${path}":"${checksum(words)}",`);
  }
  replaceIn(site, `${folder}language.js`, '"en",', `"en", "${PSEUDO_LANGUAGE}",`);
  return site;
}

/** Edits a file, and then each file that holds its checksum. */
function replaceIn(site, path, old, fresh) {
  const before = checksum(site.get(path));
  site.set(path, String(site.get(path)).replaceAll(old, fresh));
  for (const [holder, body] of site) {
    if (body.includes(before)) replaceIn(site, holder, before, checksum(site.get(path)));
  }
}

function disguise(compiled) {
  const PLAIN = "abcdefghijklmnopqrstuvwxyz";
  const MARKED = "áƀçďéƒĝĥíĵķĺɱñóþǫŕšťúṽŵẋýž";
  const mark = (letter) => MARKED[PLAIN.indexOf(letter)] ?? mark(letter.toLowerCase()).toUpperCase();
  const lengthen = (word) => [...(word + word.slice(0, Math.round(word.length / 3)))].map(mark).join("");
  // A variant's key, an argument, a tag, an entity, or else a word.
  const PIECE = /\{[^{}:]*:|\{[\w.-]+|<.*?>|&\w+;|([A-Za-z]{2,})/g;
  // The first line names the locale. Russian dates and lists have no Latin letters.
  return compiled.replace(PIECE, (piece, word) => (word ? lengthen(word) : piece)).replace(/.*/, "ru");
}
