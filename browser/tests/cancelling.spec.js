import { expect, test } from "../support/fixtures.js";

test("a review left with Done is cancelled, and the next question is answered", async ({ table, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.sent = [];
    Worker.prototype.postMessage = function (text) {
      window.sent.push(JSON.parse(text));
      post.call(this, text);
    };
  });
  const sent = () => page.evaluate(() => window.sent);
  // This review takes the solver's whole budget.
  await table.resume({ deal: 737, moves: "D D D" }, { speed: "instant" });
  await table.openDeals("By number");
  await table.dialog.getByLabel("Deal number").fill("1");
  await table.press("Play", table.dialog);
  await table.press("Leave it", table.dialog);
  await table.openSheet("Statistics");
  await table.press("Review deal 737", table.dialog);
  await expect(table.notice).toContainText("Looking through the game");
  const review = (await sent()).findLast(({ Ask }) => /review/i.test(JSON.stringify(Ask?.question))).Ask;

  await table.press("Done", page.locator("#viewer"));
  await expect.poll(sent).toContainEqual({ Cancel: review.id });
  await table.press("Can I still win?");
  await expect(table.notice).toContainText(/knowing every card/);
});
