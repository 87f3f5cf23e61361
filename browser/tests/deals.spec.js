import { canfield } from "../support/binary.js";
import { expect, test } from "../support/fixtures.js";
import { savedGame } from "../support/games.js";

const UNDER_WAY = { deal: 1, moves: "QC-4 D" };

const gradeOf = (deal, ...mode) => JSON.parse(canfield("grade", deal, ...mode, "--json")).grade;

test("fresh profiles open onto different easy deals", async ({ table, page }) => {
  await page.addInitScript(() => localStorage.clear());
  const deals = [];
  for (let profile = 0; profile < 3; profile++) {
    await table.open();
    await expect(table.notice).toContainText("This deal can be won");
    await expect(table.dialog).toHaveCount(0);
    await table.expectToShow(await table.stored());
    deals.push(await table.stat("deal").textContent());
  }
  expect(new Set(deals).size).toBeGreaterThan(1);
  for (const deal of deals) expect(gradeOf(deal)).toBe("easy");
});

test("New game keeps to the last choice, in the player's mode", async ({ table, page }) => {
  await table.resume({ deal: 1 }, { rules: "relaxed", draw: "1" });
  await table.openSheet("Deals");
  await table.dialog.getByLabel("Hard").check();
  await table.press("Deal", table.dialog);
  await expect(page.locator("#deal-kind")).toHaveText("Hard");
  const first = await table.stored();
  await table.reload();
  await page.keyboard.press("n");
  await expect(table.stat("deal")).not.toHaveText(String(first.deal));
  for (const { deal } of [first, await table.stored()]) {
    expect(gradeOf(deal, "--rules", "relaxed", "--draw", 1)).toBe("hard");
  }
});

test("leaving a started game asks first, and is a loss; playing it again is practice", async ({
  table,
  page,
}) => {
  await table.resume(UNDER_WAY);
  await table.press("New game");
  await table.press("Keep playing", table.dialog);
  await table.expectToShow(UNDER_WAY);
  await table.press("New game");
  await table.press("Leave it", table.dialog);
  await table.expectFigures({ "Games played": 1, "Games won": 0 });

  await table.openSheet("Statistics");
  await table.press("Replay deal 1", table.dialog);
  await expect(table.notice).toContainText("practice");
  await table.play("D");
  await page.keyboard.press("n");
  await table.press("Leave it", table.dialog);
  await table.expectFigures({ "Games played": 1 });
});

test("a link's mode stays for New game, and the link leaves the address with its game", async ({
  table,
  page,
}) => {
  await table.open("?from=mail&deal=7&draw=1&rules=relaxed&autoplay=off");
  expect(await table.stored()).toMatchObject({ deal: 7, rules: "relaxed", draw: "1", autoplay: "off" });
  await table.play("D");
  await table.reload();
  await expect(table.dialog).toHaveCount(0);
  await expect(table.stat("moves")).toHaveText("1");

  await table.press("New game");
  await table.press("Leave it", table.dialog);
  await expect(page).toHaveURL(/\?from=mail$/);
  await expect(table.stat("moves")).toHaveText("0");
  expect(await table.stored()).toMatchObject({ rules: "relaxed", draw: "1", autoplay: "off" });
});

test("a bad link names its fault as text, and a good one asks before it ends a started game", async ({
  table,
  page,
}) => {
  await table.open("?deal=<b>5</b>", savedGame(UNDER_WAY));
  await expect(table.banner).toContainText('"<b>5</b>" is not a deal number');
  await table.expectToShow(UNDER_WAY);

  await page.goto("./?deal=2");
  await table.press("Keep playing", table.dialog);
  await expect(page).toHaveURL(/\/$/);
  await table.expectToShow(UNDER_WAY);
  await page.goto("./?deal=2&moves=D,D");
  await table.press("Leave it", table.dialog);
  await table.expectToShow({ deal: 2, moves: "D D" });
});

test("a deal number is typed as people write it, and its link is copied with the whole mode", async ({
  table,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open("?deal=1");
  await table.openDeals("By number");
  await table.dialog.getByLabel("Deal number").pressSequentially("nine");
  await table.press("Play", table.dialog);
  await expect(table.dialog.getByRole("alert").first()).toContainText('"nine" is not a deal number');
  await table.dialog.getByLabel("Deal number").fill(" #12,345 ");
  await table.press("Play", table.dialog);
  await table.expectToShow({ deal: 12345 });

  await table.openDeals("This deal");
  await table.press("Copy link", table.dialog);
  await expect(table.dialog).toContainText("Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${page.url()}?deal=12345&rules=classic&draw=3&autoplay=safe`);
});

test("a change of mode keeps an unstarted numbered deal, and asks when a game is under way", async ({
  table,
  page,
}) => {
  await table.open("?deal=1");
  await table.changeSettings("Draw 1");
  await table.expectToShow({ deal: 1, draw: "1" });
  await table.play("D");

  const changeMode = async (option, answer) => {
    await table.openSheet("Settings");
    await page.getByRole("radio", { name: option }).check();
    await table.press(answer, page.getByRole("alertdialog"));
    await page.keyboard.press("Escape");
  };
  await changeMode("Relaxed", "From the next deal");
  await table.reload();
  expect(await table.stored()).toMatchObject({ deal: 1, rules: "classic", moves: "D" });
  await changeMode("Off", "Now");
  await expect
    .poll(() => table.stored())
    .toMatchObject({ rules: "relaxed", draw: "1", autoplay: "off", moves: "" });
});

test("pressing what a link has chosen makes it the player's own", async ({ table, page }) => {
  await table.open("?deal=5&draw=1");
  await table.changeSettings("Draw 1");
  expect(await page.evaluate(() => JSON.parse(localStorage["canfield.settings"]).data.draw)).toBe("1");
  await expect(table.stat("deal")).toHaveText("5");
});

test("typed text outlasts an input method's Esc, a click outside and a reload", async ({ table, page }) => {
  const [number, deck] = [page.locator("#deals form input"), page.locator(".deck-typing textarea")];
  await table.resume({ deal: 1 });
  await table.openDeals("By number");
  await number.pressSequentially("13");
  await number.press("ArrowLeft");
  await page.keyboard.type("22");
  await table.press("A deck from a real table", table.dialog);
  await table.press("Type or paste", table.dialog);
  await deck.fill("\nJD <b>");
  await (
    await table.devtools()
  ).send("Input.imeSetComposition", { text: "あ", selectionStart: 1, selectionEnd: 1 });
  await page.keyboard.press("Escape");
  await page.keyboard.insertText("2D");
  await expect(deck).toHaveValue("\nJD <b>2D");

  await page.mouse.click(2, 2);
  await expect(deck).toHaveCount(0);
  await table.reload();
  await table.openSheet("Deals");
  await expect(number).toHaveValue("1223");
  await table.press("A deck from a real table", table.dialog);
  await table.press("Type or paste", table.dialog);
  await expect(deck).toHaveValue("\nJD <b>2D");
});

test("Deal stays where it is when a part is unfolded, and the part stays open when the game changes", async ({
  table,
}) => {
  await table.resume({ deal: 1 });
  await table.openSheet("Deals");
  const [deal, number] = [table.dialog.locator(".primary"), table.dialog.getByLabel("Deal number")];
  await table.resize(800, 1000);
  const before = await deal.boundingBox();
  await expect(number).toBeHidden();
  await table.dialog.locator("summary", { hasText: "By number" }).press("Enter");
  expect(await deal.boundingBox()).toEqual(before);
  await table.dialog.getByRole("radio", { name: "casino" }).check();
  await expect(table.dialog.getByRole("group", { name: "Difficulty" })).toHaveCount(0);
  await expect(number).toBeVisible();
});
