import { expect, test } from "../support/fixtures.js";
import {
  comeBack,
  folderOf,
  loadedVersions,
  release,
  revisit,
  storedVersions,
  takeUpdate,
  visit,
} from "../support/versions.js";

test.use({ serviceWorkers: "allow" });

const PATH = "/canfield/";

test("an update in the middle of a game waits for the player, and keeps the game", async ({
  page,
  table,
  host,
  files,
}) => {
  const cardsInWaste = () =>
    page.locator('[data-pile="waste"]').evaluateAll((cards) => cards.map((card) => card.dataset.card).sort());
  await visit(page, `${host.publish(PATH, files)}?deal=1`);
  await table.ready();
  await table.play("D");
  await expect(page.locator("#update"), "a first visit offers no update").toHaveAttribute("hidden");

  const next = release(files, "1");
  host.publish(PATH, next);
  await comeBack(page);
  await expect(page.locator("#update")).not.toHaveAttribute("hidden");
  await table.play("D");
  const waste = await cardsInWaste();
  await table.reload();
  await expect(page.locator("#update")).toBeVisible();
  expect(await loadedVersions(page)).toEqual([folderOf(files)]);

  await takeUpdate(page);
  expect(await loadedVersions(page)).toEqual([folderOf(next)]);
  await expect(page.locator("#update")).toHaveAttribute("hidden");
  await expect(table.stat("moves")).toHaveText("2");
  expect(await cardsInWaste()).toEqual(waste);
  await table.press("Undo");
  await expect(table.stat("moves")).toHaveText("1");
});

test("another tab is not reloaded, and keeps its version's files through two updates", async ({
  context,
  page,
  host,
  files,
}) => {
  const url = host.publish(PATH, files);
  const other = await context.newPage();
  await revisit(other, url);
  await visit(page, url);
  const [second, third] = [release(files, "1"), release(files, "2")];
  for (const next of [second, third]) {
    host.publish(PATH, next);
    await takeUpdate(page);
  }
  expect(await loadedVersions(page)).toEqual([folderOf(third)]);
  expect(await loadedVersions(other)).toEqual([folderOf(files)]);
  const oldWorker = `${folderOf(files)}worker_bg.wasm`;
  expect(await other.evaluate(async (path) => (await fetch(path)).status, oldWorker)).toBe(200);

  await takeUpdate(other);
  expect(await loadedVersions(other)).toEqual([folderOf(third)]);
});

test("old versions are dropped, but never those of a copy under another path", async ({
  page,
  host,
  files,
}) => {
  const neighbour = host.publish("/neighbour/", files);
  await visit(page, neighbour);
  const url = host.publish(PATH, files);
  await visit(page, url);
  const [second, third] = [release(files, "1"), release(files, "2")];
  for (const next of [second, third]) {
    host.publish(PATH, next);
    await takeUpdate(page);
  }
  // The second was still open while the third took over.
  expect(await storedVersions(page)).toEqual([
    neighbour + folderOf(files),
    url + folderOf(second),
    url + folderOf(third),
  ]);
});

const DAMAGES = [
  ["lacks a file", (next) => next.delete(`${folderOf(next)}worker_bg.wasm`)],
  ["lacks a deal table", (next) => next.delete(`${folderOf(next)}deals/relaxed-1-off.daily`)],
  ["has a wrong file", (next) => next.set(`${folderOf(next)}deals/relaxed-1-off.daily`, "<!doctype html>")],
  [
    "has half a page",
    (next) => next.set("index.html", next.get("index.html").slice(0, next.get("index.html").length / 2)),
  ],
  ["has the page for a manifest", (next) => next.set("manifest.webmanifest", next.get("index.html"))],
  ["still has the old page", (next, old) => next.set("index.html", old.get("index.html"))],
];

test("a damaged upload is not offered until it is whole", async ({ page, host, files }) => {
  await revisit(page, host.publish(PATH, files));
  const install = (upload) => {
    host.publish(PATH, upload);
    return page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((changed) => installing.addEventListener("statechange", changed));
      return installing.state;
    });
  };
  // Each is a version of its own, so that it cannot use what another has stored.
  const uploads = DAMAGES.map(([fault, damage], index) => ({
    fault,
    damage,
    whole: release(files, `${index}`),
  }));
  for (const { fault, damage, whole } of uploads) {
    const damaged = new Map(whole);
    damage(damaged, files);
    expect(await install(damaged), `one that ${fault}`).toBe("redundant");
    await expect(page.locator("#update")).toHaveAttribute("hidden");
  }
  for (const { fault, whole } of uploads)
    expect(await install(whole), `mended, one that ${fault}`).toBe("installed");
  await takeUpdate(page);
  expect(await loadedVersions(page)).toEqual([folderOf(uploads.at(-1).whole)]);
});

test("a version that cannot start gives way to the next by itself", async ({ page, table, host, files }) => {
  await visit(page, host.publish(PATH, files));
  await page.addInitScript((broken) => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = (...args) =>
      document.querySelector("script[src]").src.includes(broken)
        ? Promise.reject(new Error())
        : instantiate(...args);
  }, folderOf(files));
  await page.reload();
  await expect(page.locator("#cannot-start")).toBeVisible();

  const next = release(files, "1");
  host.publish(PATH, next);
  await comeBack(page);
  await table.ready();
  expect(await loadedVersions(page)).toEqual([folderOf(next)]);
});
