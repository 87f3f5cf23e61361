// How to bring each scene about, on a table not yet opened.

import { almostWon, exportFile } from "../support/games.js";
import { CROWDED, THROWN_AWAY } from "../support/showcase.js";

const dialog = (button) => async (table) => {
  await table.resume(CROWDED);
  await table.press(button);
  await table.dialog.waitFor();
};

export const SCENES = {
  opening: (table) => table.open(`?deal=${CROWDED.deal}`),

  crowded: (table) => table.resume(CROWDED),

  async hint(table) {
    await table.resume(CROWDED);
    await table.press("Hint");
    await table.page.locator(".target").first().waitFor();
  },

  async review(table) {
    await table.resume(THROWN_AWAY);
    await table.press("Can I still win?");
    await table.press("Review", table.notice);
    await table.page.locator("#view-loss").waitFor();
  },

  deals: dialog("Deals"),
  settings: dialog("Settings"),
  help: dialog("Help"),
  pause: dialog("Pause"),
  question: dialog("New game"),

  async statistics(table) {
    await table.resume(CROWDED);
    const outcome = await table.import(exportFile(240));
    await outcome.filter({ hasText: "Imported" }).waitFor();
    await table.reload();
    await table.press("Statistics");
  },

  async win(table) {
    const { game, lastMove } = almostWon({ deal: CROWDED.deal });
    await table.resume(game);
    await table.play(lastMove);
    await table.dialog.waitFor();
  },
};
