// A game of 10,000 moves, which is saved whole at every move.

import { expect } from "@playwright/test";

import { after } from "../support/games.js";
import { RESPONSE_BUDGET } from "./moves.js";
import { figure, heading, median } from "./report.js";
import { shownAfter } from "./response.js";
import { startUp, watchStartUp } from "./start-up.js";

const MOVES = 10_000;
const ROUNDS = 5;

export async function longGame(newTable) {
  heading(`A game of ${MOVES.toLocaleString("en")} moves: medians of ${ROUNDS}`);
  const table = await newTable();
  await watchStartUp(table);
  await table.resume(after({ deal: 1 }, Array(MOVES).fill("D")));
  const stock = await table.middle("stock");

  const [loads, moves, undos] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    loads.push(await startUp(table));
    moves.push(await shownAfter(table, () => table.click(stock)));
    await expect(table.stat("moves")).toHaveText(String(MOVES + 1));
    undos.push(await shownAfter(table, () => table.press("Undo")));
    await expect(table.stat("moves")).toHaveText(String(MOVES));
  }
  figure("Start-up", median(loads), "ms");
  figure("A move", median(moves), "ms", RESPONSE_BUDGET);
  figure("Undo", median(undos), "ms", RESPONSE_BUDGET);
}
