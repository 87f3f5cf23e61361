// A player with 50,000 recorded games, against one with none.

import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { almostWon, exportFile, savedGame } from "../support/games.js";
import { asSoonAs, atMost, figure, heading, median, withinABlinkOf } from "./report.js";
import { shownAfter } from "./response.js";
import { startUp, watchStartUp } from "./start-up.js";

const GAMES = 50_000;
const ROUNDS = 7;
/** At a page's first use of storage, the browser itself reads all of it. */
const READS_EVERY_RECORD = ["Start-up", "Opening Statistics"];
/** Browsers allow about 5 MB, and some count two bytes for each character. */
const STORAGE_BUDGET = atMost(2_500_000);

export async function records(newTable) {
  heading(`With ${GAMES.toLocaleString("en")} recorded games, and with none: medians of ${ROUNDS}`);
  const [newcomer, veteran] = [await newTable(), await newTable()];
  for (const table of [newcomer, veteran]) {
    await watchStartUp(table.page);
    await table.open();
  }
  await importAll(veteran, exportFile(GAMES), GAMES);

  const ending = almostWon({ deal: 1 });
  const [none, many] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    none.push(await playRound(newcomer, ending, round));
    many.push(await playRound(veteran, ending, round));
  }
  for (const step of Object.keys(none[0])) {
    const [without, withMany] = [none, many].map((rounds) => median(rounds.map((times) => times[step])));
    const budget = (READS_EVERY_RECORD.includes(step) ? withinABlinkOf : asSoonAs)(without);
    figure(`${step} (${without.toFixed(0)} ms with none)`, withMany, "ms", budget);
  }

  const stored = await veteran.page.evaluate(() => Object.entries(localStorage).flat().join("").length);
  figure("Storage used", stored, "chars", STORAGE_BUDGET);
  await transfer(veteran, await newTable());
}

/** Resumes a game one move from its end, wins it, deals, moves, and opens Statistics. */
async function playRound(table, { game, lastMove }, round) {
  const saved = savedGame(game, { id: `ff${round}`.padEnd(16, "0") });
  await table.page.evaluate((saved) => void Object.assign(localStorage, saved), saved);
  const times = { "Start-up": await startUp(table.page) };
  const grip = await table.grip(lastMove.split("-")[0]);
  times["The winning move"] = await shownAfter(table, () => table.click(grip));
  await expect(table.stat("score")).toHaveText("260");
  times["New game"] = await shownAfter(table, () => table.press("New game"));
  await expect(table.stat("moves")).toHaveText("0");
  const stock = await table.middle("stock");
  times["A move"] = await shownAfter(table, () => table.click(stock));
  times["Opening Statistics"] = await shownAfter(table, () => table.press("Statistics"));
  await table.press("Close", table.dialog);
  return times;
}

async function transfer(from, to) {
  await from.press("Statistics");
  const start = performance.now();
  const [download] = await Promise.all([
    from.page.waitForEvent("download"),
    from.press("Export", from.dialog),
  ]);
  const file = readFileSync(await download.path());
  figure(`Export, of ${(file.length / 1e6).toFixed(1)} MB`, performance.now() - start, "ms");
  await to.open();
  figure(
    "Import into an empty profile",
    await importAll(to, file, JSON.parse(file).records.filter(({ practice }) => !practice).length),
    "ms",
  );
}

/** Gives the milliseconds taken. Fails unless every game arrives and is saved. */
async function importAll(table, file, count) {
  await table.openSheet("Statistics");
  const start = performance.now();
  const outcome = await table.import(file);
  await outcome.filter({ hasText: /Imported|Nothing/ }).waitFor();
  const ms = performance.now() - start;
  await expect(outcome).toContainText(`${count.toLocaleString("en")} new games`);
  await expect(table.banner).toBeHidden();
  await table.press("Close", table.dialog);
  return ms;
}
