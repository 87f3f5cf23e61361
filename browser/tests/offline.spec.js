import { canfield } from "../support/binary.js";
import { expect, test } from "../support/fixtures.js";
import { storedVersions, visit } from "../support/versions.js";

test.use({ serviceWorkers: "allow", reducedMotion: "reduce" });

test.describe("after one visit, with the host gone", () => {
  let url;
  test.beforeEach(async ({ page, host, files }) => {
    url = host.publish("/canfield/", files);
    await visit(page, url);
    host.stop();
  });

  test("a link opens its deal, and the game survives a reload", async ({ page, table }) => {
    await page.goto(`${url}index.html?deal=7&draw=1`);
    await expect(table.stat("deal")).toHaveText("7");
    await table.play("D");
    await page.reload();
    await expect(table.stat("moves")).toHaveText("1");
    await expect(table.stat("deal")).toHaveText("7");
  });

  test("the coach gives its hint", async ({ page, table }) => {
    await page.goto(`${url}?deal=1`);
    await expect(table.stat("deal")).toHaveText("1");
    await table.press("Hint");
    await expect(table.notice).toContainText(JSON.parse(canfield("hint", 1, "--json")).reason);
  });

  test("the daily deal opens", async ({ table }) => {
    await table.openSheet("Deals");
    await table.press("Play today's deal", table.dialog);
    await expect(table.stat("deal")).toHaveText(/^200\d{7}$/);
  });

  test("a mode never played before has its winnable deals", async ({ page }) => {
    await page.goto(`${url}?autoplay=off`);
    await expect(page.locator("#deal-kind")).toHaveText(/Easy|Medium/);
  });
});

test("Chromium finds the game installable", async ({ page, context }) => {
  await visit(page, "./");
  const devtools = await context.newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect([errors, manifest.startUrl]).toEqual([[], page.url()]);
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
  await page.goto("./?deal=1", { waitUntil: "networkidle" });
  await table.ready();
  await table.play("D");
  expect(await storedVersions(page)).toEqual([]);
});
