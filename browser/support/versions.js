// Helpers for watching the service worker store and swap versions of the site.

import { Table } from "./table.js";

/** The `v/<hash>/` of a site's files. */
export const folderOf = (files) => String(files.get("index.html")).match(/v\/[0-9a-f]{16}\//)[0];

/** The same site as a later release would have it: under another hash, made of `digit`. */
export function release(files, digit) {
  const rename = (text) => text.replaceAll(folderOf(files), `v/${digit.repeat(16)}/`);
  const renamed = ([path, body]) => [rename(path), path.startsWith("v/") ? body : rename(String(body))];
  return new Map([...files].map(renamed));
}

/** Opens the game, and waits until it is stored for offline play. */
export async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** The folders that the page has loaded files from. */
export function loadedVersions(page) {
  return page.evaluate(() => {
    const urls = performance.getEntriesByType("resource").map(({ name }) => name);
    return [...new Set(urls.flatMap((url) => url.match(/v\/\w+\//) ?? []))];
  });
}

/** The URLs of the versions in the browser's caches. */
export const storedVersions = (page) => page.evaluate(() => caches.keys());

/** The paths that the browser's caches hold, from the site's root at `url`. */
export function storedFiles(page, url) {
  return page.evaluate(async (url) => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((cache) => cache.keys()));
    return requests
      .flat()
      .map((request) => request.url.replace(url, "") || "index.html")
      .sort();
  }, url);
}

/** What `storedFiles` gives for a whole copy of the site in English. */
export const offlineFiles = (files) =>
  [...files.keys()].filter((path) => !/^404|^service-worker|words\/(?!en\.)/.test(path)).sort();

/** Visits as someone who has been here before: no update is offered while a newcomer's tip shows. */
export async function revisit(page, url) {
  await visit(page, url);
  await new Table(page).reload();
}

/** Comes back to the tab, which makes it look for an update. */
export const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** Presses Update once it is offered, and waits for the new page. */
export async function takeUpdate(page) {
  await comeBack(page);
  await Promise.all([page.waitForEvent("load"), page.locator("#update").click()]);
  await new Table(page).ready();
}
