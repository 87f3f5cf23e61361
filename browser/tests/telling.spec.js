// What the player must know is said where they are looking.

import { expect, test } from "../support/fixtures.js";
import { exportFile } from "../support/games.js";
import { comeBack, release, revisit } from "../support/versions.js";

test.use({ serviceWorkers: "allow" });

test("the table names its rules", async ({ table, page }) => {
  await table.open("?deal=77&rules=relaxed&draw=1");
  await expect(page.locator("#mode-name")).toBeVisible();
  await expect(page.locator("#mode-name")).toHaveText(/^Relaxed, Draw 1, \w+ auto-play$/);
  await table.open("?deal=77&autoplay=off");
  await expect(page.locator("#mode-name")).toHaveText("Classic, Draw 3, no auto-play");
});

test("the warning that storage is full shows inside the open sheet", async ({ table, page }) => {
  await table.resume({ deal: 1, moves: "D" });
  await table.openSheet("Statistics");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await expect(await table.import(exportFile(100))).toContainText("it took 0 of 100 new games");
  const warning = table.dialog.getByRole("alert");
  await expect(warning).toContainText("nothing is being saved");
  await expect(warning).toBeInViewport({ ratio: 1 });
});

test("Update is offered to a player who keeps showing if they can win", async ({
  table,
  page,
  host,
  files,
}) => {
  await revisit(page, `${host.publish("/", files)}?deal=6`);
  await table.changeSettings("Keep showing if I can win");
  await table.play("D");
  await expect(table.notice).toContainText("Yes");
  host.publish("/", release(files, "1"));
  await comeBack(page);
  await expect(page.locator("#update")).toBeVisible();
  await expect(table.notice).toContainText("Yes");
});
