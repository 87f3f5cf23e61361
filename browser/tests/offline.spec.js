import { expect, test } from "../support/fixtures.js";
import { ask } from "../support/games.js";
import { storedVersions, visit } from "../support/versions.js";

test.use({ serviceWorkers: "allow" });

test("after one visit, links, saves, the coach and every mode's deals work with the host gone", async ({
  page,
  table,
  host,
  storedUrl,
}) => {
  host.stop();

  await page.goto(`${storedUrl}?autoplay=off`);
  await expect(page.locator("#mode-name")).toContainText("no auto-play");
  await expect(page.locator("#deal-kind")).toHaveText(/Easy|Medium/);
  await table.openSheet("Today");
  await table.press("Play Daily deal", table.dialog);
  await expect(table.stat("deal")).toHaveText(/^200\d{7}$/);

  const game = { deal: 7, draw: "1", moves: "D" };
  await page.goto(`${storedUrl}index.html?deal=7&draw=1`);
  await table.ready();
  await table.play("D");
  await table.reload();
  await table.expectToShow(game);
  await table.press("Hint");
  await expect(table.notice).toContainText(ask("hint", game).reason);
});

test("Chromium finds the game installable", async ({ page, context }) => {
  await visit(page, "./");
  const devtools = await context.newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect([errors, manifest.startUrl]).toEqual([[], `${page.url()}#installed=en`]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's window is a private one, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("without a service worker, as over plain http on a LAN, the game still plays", async ({
  page,
  table,
}) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.serviceWorker;
    delete Navigator.prototype.locks;
  });
  await page.goto("./?deal=1");
  await table.ready();
  await table.play("D");
  expect(await storedVersions(page)).toEqual([]);
});
