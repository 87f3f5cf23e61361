import { expectNoViolations } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { almostWon, movesOf } from "../support/games.js";
import { pauseBeforePresses } from "../support/presses.js";
import { PHONE, Table } from "../support/table.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const MARKUP = "<img src=x>&amp;";

test.use(CLIPBOARD);

/** Signs the open challenge, and gives the query of the link that is copied. */
async function send(table, name) {
  await table.dialog.getByLabel("Your name").fill(name);
  await table.dialog.getByRole("button", { name: /^Copy/ }).click();
  await expect(table.dialog).toContainText("Copied.");
  const [link] = (await table.page.evaluate(() => navigator.clipboard.readText())).match(/http\S+/);
  expect(link.length).toBeLessThan(400);
  return new URL(link).search;
}

test("two fresh profiles exchange a challenge and its answer", async ({ table: ann, browser, baseURL }) => {
  const { game, lastMove } = almostWon({ deal: 6 });
  await ann.resume(game);
  await ann.play(lastMove, "keys");
  await ann.press("Challenge a friend", ann.dialog);
  const challenge = await send(ann, MARKUP);

  const context = await browser.newContext({ ...PHONE, ...CLIPBOARD, baseURL });
  await context.addInitScript(pauseBeforePresses);
  const bob = new Table(await context.newPage());
  await bob.open(`${challenge}).`);
  await expect(bob.dialog.locator("bdi"), "a name stays text").toHaveText(MARKUP);
  await expect(bob.dialog).toContainText("Gold");
  await bob.press("Play", bob.dialog);
  await bob.play(movesOf(game)[0], "touch");
  await bob.reload();
  await bob.skipTo(game);
  await bob.play(lastMove, "keys");
  await bob.press("Compare", bob.dialog);
  await expect(bob.dialog).toContainText("You come out ahead");
  const answer = await send(bob, "Bob");
  await context.close();

  await ann.open(answer);
  await expect(ann.dialog).toContainText("Bob comes out ahead");
  await expect(ann.dialog.getByRole("img", { name: /at the end, Chance 100%/ })).toHaveCount(2);
  await ann.press("Bob: Step through", ann.dialog);
  await ann.expectToShow({ deal: 6 });
  await expectNoViolations(ann.page, "a friend's game");
  await ann.page.goBack();
  await ann.press("Close", ann.dialog);
  await ann.expectFigures({ "Games played": 1, "Games won": 1 });
});
