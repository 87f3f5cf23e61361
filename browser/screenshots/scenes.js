// How to bring each scene about, on a table not yet opened.

import {
  after,
  almostWon,
  dailyWins,
  datesUpTo,
  exportFile,
  FORMAT,
  puzzles,
  savedGame,
  savedMistakes,
  scene,
  winningMoves,
} from "../support/games.js";
import { DeckSheet, tableOf } from "../support/real-deck.js";
import { CHALLENGE, CROWDED, RELATIVES, SKIPPING, THROWN_AWAY } from "../support/showcase.js";

const dialog = (button) => async (table) => {
  await table.resume(CROWDED);
  await table.openSheet(button);
};

/** The game some way into a win, as if New game had dealt it. */
const underWay = (game) => [
  after(game, winningMoves(game).slice(0, 24)),
  { rules: game.rules },
  { origin: "shuffle" },
];

export const SCENES = {
  "first-visit": (table) => table.open(),

  opening: (table) => table.open(`?deal=${CROWDED.deal}`),

  crowded: (table) => table.resume(CROWDED),

  async hint(table) {
    await table.resume(CROWDED);
    await table.press("Hint");
    await table.page.locator(".target").first().waitFor();
  },

  async "held-back"(table) {
    await table.resume(SKIPPING, { stock_tracker: true });
    await table.press("Hint");
    await table.page.locator("#tracker .blamed").first().waitFor();
  },

  async "buried-card"(table) {
    await table.resume(SKIPPING, { stock_tracker: true });
    await table.page.locator("#tracker button").nth(30).click();
    await table.page.locator("#tracker .can-leave").first().waitFor();
  },

  async stuck(table) {
    await table.resume(scene("stuck"));
    await table.notice.getByRole("button", { name: "Review" }).waitFor();
  },

  async outlook(table) {
    await table.resume(THROWN_AWAY, { stock_tracker: true, felt: "blue", back: "saffron" });
    await table.press("Can I still win?");
    await table.notice.getByRole("button", { name: "Rewind" }).waitFor();
  },

  async "show-win"(table) {
    await table.resume(CROWDED, { felt: "plum", back: "onyx" });
    await table.press("Can I still win?");
    await table.press("Show a win", table.notice);
    await table.press("Show me", table.dialog);
    await table.press("Pause the line", table.page);
    await table.settled();
  },

  accessible: (table) =>
    table.resume(CROWDED, { felt: "dark", four_colour: true, large_indices: true, left_handed: true }),

  async review(table) {
    await table.resume(THROWN_AWAY);
    await table.press("Can I still win?");
    await table.press("Review", table.notice);
    await table.page.locator("#accuracy:not(:empty)").waitFor();
  },

  async "review-reason"(table) {
    await SCENES.review(table);
    await table.press("Why?", table.notice);
    await table.offer("Try again").waitFor();
  },

  async praise(table) {
    await table.resume({ deal: 1, moves: `${"D ".repeat(12)}2S-3` });
    await table.press("New game");
    await table.page.locator("#question button").last().click();
    await table.openSheet("Statistics");
    await table.dialog.getByRole("button", { name: /^Review/ }).click();
    await table.press("A good move", table.notice);
    await table.notice.getByText(/Well found/).waitFor();
  },

  async retry(table) {
    await SCENES["review-reason"](table);
    await table.press("Try again", table.notice);
    await table.settled();
  },

  async plan(table) {
    await table.resume({ deal: 6, moves: "D D D D D D D D D D D D D" });
    await table.press("Hint");
    await table.press("Show the plan", table.notice);
    await table.notice.getByText(/The plan ends with|That is the plan/).waitFor();
  },

  async "real-deck"(table) {
    const tapped = tableOf(CROWDED).slice(0, 24);
    const drafts = JSON.stringify({ version: FORMAT, data: { deck: { tapped } } });
    await table.open("", { ...savedGame(CROWDED), "canfield.drafts": drafts });
    await DeckSheet.open(table);
  },

  async "real-deck-text"(table) {
    await SCENES["real-deck"](table);
    await table.press("Type or paste", table.dialog);
    await table.dialog.getByRole("textbox").fill("foundation: JD\nreserve: 2D 9H 9X");
  },

  async learn(table) {
    await dialog("Learn")(table);
    await table.dialog.getByText("Your own game waits").waitFor();
  },

  async insights(table) {
    await table.open("", { ...savedGame(CROWDED), ...savedMistakes() });
    await table.openSheet("Learn");
    await table.dialog.getByText("Your own game waits").waitFor();
    await table.dialog.getByRole("button", { name: "Practise this habit" }).scrollIntoViewIfNeeded();
  },

  async mistake(table) {
    await SCENES.insights(table);
    await table.press("Play My mistakes", table.dialog);
    await table.ready();
  },

  async lesson(table) {
    await dialog("Learn")(table);
    await table.press("Skipping a card", table.dialog);
    await table.ready();
  },

  async chapter(table) {
    await SCENES.learn(table);
    await table.dialog.getByText("Habits that win").click();
    await table.dialog.locator("ol").last().getByRole("button").first().click();
    await table.offer("Show me").waitFor();
  },

  async puzzle(table) {
    const [{ name }] = puzzles();
    await table.open(`?puzzle=${name}`);
    await table.offer("Skip it").waitFor();
  },

  async "puzzle-solved"(table) {
    await SCENES.puzzle(table);
    await table.press("Hint");
    await table.notice.getByText("Try this").waitFor();
    await table.play(puzzles()[0].solution);
    await table.offer("Next puzzle").waitFor();
  },

  async "learn-puzzles"(table) {
    await SCENES["puzzle-solved"](table);
    await table.offer("Next puzzle").click();
    for (let skips = 0; skips < 5; skips++) await table.offer("Skip it").press("Enter");
    await table.openSheet("Learn");
    for (const fold of ["Practise one habit", "Past puzzles"]) await table.dialog.getByText(fold).click();
  },

  async games(table) {
    await dialog("Settings")(table);
    await table.dialog.getByRole("button", { name: "Other games" }).click();
    await table.ready();
  },

  ...Object.fromEntries(RELATIVES.map((game) => [game.rules, (table) => table.resume(...underWay(game))])),

  async "cashed-in"(table) {
    await SCENES.casino(table);
    await table.press("Cash in", table.notice);
    await table.press("Cash in", table.dialog);
    await table.page.locator("#result-most-up", { hasText: /\d/ }).waitFor();
  },

  async "casino-review"(table) {
    await SCENES["cashed-in"](table);
    await table.press("Review", table.dialog);
    await table.notice.getByText(/no clear mistake/).waitFor();
  },

  async bankroll(table) {
    await SCENES["cashed-in"](table);
    await table.reload();
    await table.openSheet("Statistics");
  },

  async today(table) {
    const may = datesUpTo("2026-05", 24).filter((date) => !/-(06|18)$/.test(date));
    await table.page.clock.setFixedTime(new Date("2026-05-24T12:00"));
    await table.open("", { ...savedGame(CROWDED), ...savedMistakes() });
    const outcome = await table.import(dailyWins([...datesUpTo("2026-04", 30), ...may]));
    await outcome.filter({ hasText: "Imported" }).waitFor();
    await table.press("Close", table.dialog);
    await table.openSheet("Today");
    await table.ready();
  },

  async deals(table) {
    await table.resume(CROWDED);
    await table.openDeals("Draw 3", "By number", "This deal");
    await table.dialog.getByRole("radio").first().scrollIntoViewIfNeeded();
  },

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

  async "challenge-sending"(table) {
    await SCENES.stuck(table);
    await table.press("Challenge a friend", table.notice);
    await table.dialog.waitFor();
  },

  async challenge(table) {
    await table.open(CHALLENGE, savedGame({ ...THROWN_AWAY, moves: "D ".repeat(21) + "4H-F" }));
    await table.dialog.waitFor();
  },

  async comparison(table) {
    await SCENES.challenge(table);
    await table.press("End it and compare", table.dialog);
    await table.dialog.locator(".ends :last-child:not(:empty)").nth(1).waitFor();
  },

  async win(table) {
    const { game, lastMove } = almostWon({ deal: CROWDED.deal });
    await table.resume(game);
    await table.play(lastMove);
    await table.dialog.waitFor();
  },
};
