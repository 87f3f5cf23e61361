// From a finger's release to the first frame of the move, over a whole game.

import { winningMoves } from "../support/games.js";
import { NO_DOUBLE_TAP_MS, PHONE } from "../support/table.js";
import { atMost, figure, heading, median, quantile } from "./report.js";
import { responses, rest, slowDown, SLOWDOWN, trace } from "./trace.js";

export const RESPONSE_BUDGET = atMost(50);

const GAME = { deal: 216 };

export async function moves(newTable) {
  heading(`Input to the first frame of a move: a whole game on a phone, CPU slowed ${SLOWDOWN} times`);
  const table = await newTable(PHONE);
  await table.resume(GAME);
  await slowDown(table.page);

  const line = winningMoves(GAME);
  const kinds = [];
  const events = await trace(table.page, async () => {
    for (const move of line) kinds.push(...(await tapOut(table, move)));
  });
  if ((await table.stored()).moves !== line.join(" ")) throw new Error("the game left its line");
  const times = responses(events);
  if (times.length !== kinds.length) throw new Error(`${times.length} responses to ${kinds.length} inputs`);

  for (const kind of ["stock", "card"]) {
    const own = times.filter((_, index) => kinds[index] === kind);
    figure(
      `Tap on ${kind === "stock" ? "the stock" : "a card"}, median of ${own.length}`,
      median(own),
      "ms",
      RESPONSE_BUDGET,
    );
  }
  figure(`All ${times.length} moves, 95th percentile`, quantile(times, 0.95), "ms", RESPONSE_BUDGET);
  figure("The slowest", Math.max(...times), "ms", RESPONSE_BUDGET);
}

/** Makes a move by a tap, or by a drag where a tap means another move. Gives the kind of each release. */
async function tapOut(table, move) {
  const [card, target] = move.split("-");
  if (move !== "D") await table.page.waitForTimeout(NO_DOUBLE_TAP_MS);
  await table.swipe(move === "D" ? table.middle("stock") : table.grip(card));
  await rest(table);
  if ((await table.stored()).moves.endsWith(move)) return [move === "D" ? "stock" : "card"];

  await table.page.keyboard.press("Control+z");
  await rest(table);
  await table.swipe(table.grip(card), table.middle(target === "F" ? "foundation-1" : `column-${target}`));
  await rest(table);
  return ["card", "drop"];
}
