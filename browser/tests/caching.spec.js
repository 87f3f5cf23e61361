// What the service worker stores, in which order, and how it mends its copy.

import { expect, test } from "../support/fixtures.js";
import { frontPage, missing } from "../support/host.js";
import { folderOf, offlineFiles, storedFiles, visit } from "../support/versions.js";

test.use({ serviceWorkers: "allow" });

const PATH = "/canfield/";
const RARE_TABLE = "deals/relaxed-1-off.ratings";

async function expectToPlayOffline(table, host, url) {
  host.stop();
  await table.page.goto(`${url}?deal=7`);
  await table.ready();
  await table.play("D");
}

test("the first move and the coach come first, then the player's own files", async ({
  page,
  host,
  files,
}) => {
  // On any real link, the page has named its files before the first of the others has arrived.
  host.misbehave("worker_bg.wasm", () => page.waitForFunction(() => window.hasNamedFiles));
  await page.addInitScript(() => {
    const post = ServiceWorker.prototype.postMessage;
    ServiceWorker.prototype.postMessage = function (files) {
      post.call(this, files);
      window.hasNamedFiles = files;
    };
  });
  await visit(page, host.publish(PATH, files));
  const ownTables = (await page.evaluate(() => window.hasNamedFiles)).filter((path) =>
    path.startsWith("deals/"),
  );
  expect(ownTables).toContain("deals/classic-3-safe.ratings");

  const asked = host.requests.slice(host.requests.indexOf(`${PATH}service-worker.js`));
  const turn = (path) => {
    if (ownTables.some((own) => path.endsWith(own))) return "2: own";
    return /deals\/|puzzles\/|\.png$/.test(path) ? "3: others" : "1: first move and coach";
  };
  // The page asks for its dialogs too, whenever it is idle, so only the first request for a file counts.
  const turns = [...new Set(asked)].filter((path) => path.includes("/v/")).map(turn);
  expect(turns).toEqual(turns.toSorted());
  expect(new Set(turns).size).toBe(3);
});

test("a wrong file is not stored, the rest plays offline, and the next visit mends it", async ({
  page,
  table,
  host,
  files,
}) => {
  const url = host.publish(PATH, files);
  const mend = host.misbehave(RARE_TABLE, frontPage(files));
  await visit(page, url);
  const whole = offlineFiles(files);
  expect(await storedFiles(page, url)).toEqual(whole.filter((path) => path !== folderOf(files) + RARE_TABLE));

  mend();
  await table.reload();
  await expect.poll(() => storedFiles(page, url)).toEqual(whole);
  await expectToPlayOffline(table, host, url);
});

test("an install that failed is made on the next visit", async ({ page, table, host, files }) => {
  const url = host.publish(PATH, files);
  const mend = host.misbehave("worker_bg.wasm", missing);
  await page.goto(url);
  await expect.poll(() => host.requests).toContainEqual(expect.stringMatching(/worker_bg\.wasm$/));
  await expect
    .poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())))
    .toBe(true);
  mend();
  await visit(page, url);
  await expectToPlayOffline(table, host, url);
});

test("caches that were deleted are filled again on the next visit", async ({ page, table, host, files }) => {
  const url = host.publish(PATH, files);
  await visit(page, url);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await table.reload();
  await expect.poll(() => storedFiles(page, url)).toEqual(offlineFiles(files));
  await expectToPlayOffline(table, host, url);
});

for (const [kind, entry, quirk, answer] of [
  ["has no folder index", "index.html", PATH, missing],
  ["hides index.html", "", "index.html", missing],
  ["redirects index.html", "", "index.html", (response) => response.writeHead(308, { location: PATH }).end()],
]) {
  test(`the game is stored from a host that ${kind}`, async ({ page, table, host, files }) => {
    const url = host.publish(PATH, files);
    host.misbehave(quirk, answer);
    await visit(page, url + entry);
    await expectToPlayOffline(table, host, url + entry);
  });
}
