// An installed copy of an earlier release updates itself. Its page and worker cannot change, so this one must suit them.

import { expect, test } from "../support/fixtures.js";
import { storageOfVersion } from "../support/games.js";
import { folderOf, loadedVersions } from "../support/versions.js";

const PATH = "/canfield/";
const OLD_FOLDER = `v/${"0".repeat(16)}/`;

/** All that the new worker can see of an installed copy: its registration, and its cache. */
const OLD_SITE = new Map([
  ["index.html", '<link rel="icon" href="data:,">'],
  ["service-worker.js", "addEventListener('activate', (event) => event.waitUntil(clients.claim()));"],
]);

/** Runs in the page. */
async function installOldCopy({ folder, ownFiles, storage }) {
  Object.assign(localStorage, storage);
  const cache = await caches.open(location.href + folder);
  for (const path of ["web_bg.wasm", ...ownFiles]) await cache.put(folder + path, new Response("old"));
  await navigator.serviceWorker.register("service-worker.js");
  await new Promise((claimed) => navigator.serviceWorker.addEventListener("controllerchange", claimed));
}

/** Runs in the page: what the old page does when an update comes, and the player takes it. */
async function takeUpdateAsOldPage(ownFiles) {
  const { installing: worker } = await (await navigator.serviceWorker.ready).update();
  const reaches = (state) =>
    new Promise((reached, failed) =>
      worker.addEventListener("statechange", () => {
        if (worker.state === state) reached();
        if (worker.state === "redundant") failed(new Error("the update did not install"));
      }),
    );
  if (ownFiles.length > 0) worker.postMessage(ownFiles);
  await reaches("installed");
  worker.postMessage("activate");
  await reaches("activated");
}

// The first release was in English, and named no files to its worker.
for (const { version, language, ownFiles, moves } of [
  { version: 1, language: "en", ownFiles: [], moves: "2" },
  { version: 2, language: "fr", ownFiles: ["deals/classic-3-safe.grades", "words/fr.ftl"], moves: "0" },
]) {
  test.describe(`release ${version}`, () => {
    test.use({ serviceWorkers: "allow", locale: language });

    test("updates to this one, which plays offline with its game and language", async ({
      page,
      table,
      host,
      files,
    }) => {
      await page.goto(host.publish(PATH, OLD_SITE));
      await page.evaluate(installOldCopy, {
        folder: OLD_FOLDER,
        ownFiles,
        storage: storageOfVersion(version),
      });
      host.publish(PATH, files);
      await page.evaluate(takeUpdateAsOldPage, ownFiles);
      host.stop();

      await table.reload();
      expect(await loadedVersions(page)).toEqual([folderOf(files)]);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(table.stat("deal")).toHaveText("1");
      await expect(table.stat("moves")).toHaveText(moves);
      await table.play("D");
    });
  });
}
