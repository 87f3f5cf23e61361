// A game of 10,000 moves, against one of ten.

import { expect } from "@playwright/test";

import { after } from "../support/games.js";
import { asSoonAs, figure, heading, median } from "./report.js";
import { shownAfter } from "./response.js";
import { startUp, watchStartUp } from "./start-up.js";

const MOVES = 10_000;
const ROUNDS = 7;

export async function longGame(newTable) {
  heading(`In a game of ${MOVES.toLocaleString("en")} moves, and in a short one: medians of ${ROUNDS}`);
  const games = [];
  for (const length of [10, MOVES]) {
    const table = await newTable();
    await watchStartUp(table.page);
    await table.resume(after({ deal: 1 }, Array(length).fill("D")));
    games.push({ table, length, rounds: [] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const game of games) game.rounds.push(await playRound(game));
  }
  for (const step of ["Start-up", "A move", "Undo"]) {
    const [short, long] = games.map(({ rounds }) => median(rounds.map((times) => times[step])));
    const budget = step === "Start-up" ? undefined : asSoonAs(short);
    figure(`${step} (${short.toFixed(0)} ms in the short game)`, long, "ms", budget);
  }
}

async function playRound({ table, length }) {
  const times = { "Start-up": await startUp(table.page) };
  const stock = await table.middle("stock");
  times["A move"] = await shownAfter(table, () => table.click(stock));
  await expect(table.stat("moves")).toHaveText(String(length + 1));
  times.Undo = await shownAfter(table, () => table.press("Undo"));
  await expect(table.stat("moves")).toHaveText(String(length));
  return times;
}
