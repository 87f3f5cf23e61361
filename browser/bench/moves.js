// From a finger's release to the first frame of the move, over a whole game.

import { winningMoves } from "../support/games.js";
import { PHONE } from "../support/table.js";
import { atMost, figure, heading, median, quantile } from "./report.js";
import { response } from "./response.js";
import { showBarePage, slowDown, SLOWDOWN } from "./slow-phone.js";

export const RESPONSE_BUDGET = atMost(50);

const GAME = { deal: 216 };
const FINGER_DOWN_MS = 70;

export async function moves(newTable) {
  heading(`Input to the first frame of a move: a whole game on a phone, CPU slowed ${SLOWDOWN} times`);
  const table = await newTable(PHONE);
  await table.resume(GAME);
  await slowDown(table.page);
  const line = winningMoves(GAME);
  const timings = [];
  for (const move of line) timings.push(await make(table, move));
  if ((await table.stored()).moves !== line.join(" ")) throw new Error("the game left its line");
  await table.page.close();

  const bare = await newTable(PHONE);
  await showBarePage(bare.page);
  await slowDown(bare.page);
  const floor = [];
  while (floor.length < line.length) floor.push(await response(bare, () => stroke(bare, { x: 50, y: 50 })));
  report(`${line.length} moves`, timings, RESPONSE_BUDGET);
  report("A bare page", floor);
  const shown = (sample) => sample.map((timing) => timing.shown);
  const ratio = (share) => quantile(shown(timings), share) / quantile(shown(floor), share);
  figure("Frame shown, to the bare page's: median", ratio(0.5), "times", atMost(1.5));
  figure("Frame shown, to the bare page's: 95th percentile", ratio(0.95), "times", atMost(1.75));
}

function report(subject, timings, budget) {
  for (const moment of ["begun", "shown"]) {
    const times = timings.map((timing) => timing[moment]);
    figure(`${subject}: frame ${moment}, median`, median(times), "ms", budget);
    figure(`${subject}: frame ${moment}, 95th percentile`, quantile(times, 0.95), "ms");
  }
}

/** Taps the stock and cards that go up, and drags the others. */
async function make(table, move) {
  const [card, target] = move.split("-");
  const from = await (move === "D" ? table.middle("stock") : table.grip(card));
  const to = Number(target) ? await table.middle(`column-${target}`) : undefined;
  return response(table, () => stroke(table, from, to));
}

async function stroke(table, from, to) {
  await table.touch("touchStart", from);
  if (to) await table.touch("touchMove", to);
  await table.page.waitForTimeout(to ? 2 * FINGER_DOWN_MS : FINGER_DOWN_MS);
  await table.touch("touchEnd");
}
