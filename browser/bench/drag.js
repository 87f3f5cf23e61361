// The page's work for each frame, while a finger carries cards round a crowded table.

import { ask } from "../support/games.js";
import { CROWDED } from "../support/showcase.js";
import { PHONE } from "../support/table.js";
import { atMost, figure, heading, median, quantile, under } from "./report.js";
import { showBarePage, slowDown, SLOWDOWN } from "./slow-phone.js";

const FRAMES = 240;
const FRAME_BUDGET = under(8);
const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
/** What DevTools calls scripting, rendering and painting. None of them runs inside another during a drag. */
const WORK = [
  "EventDispatch",
  "TimerFire",
  "HitTest",
  "UpdateLayoutTree",
  "Layout",
  "PrePaint",
  "Paint",
  "Layerize",
  "Commit",
];

export async function drag(newTable) {
  heading(`Main-thread work for a frame of a drag on a phone, CPU slowed ${SLOWDOWN} times`);
  const { waste, tableau } = ask("show", CROWDED);
  const longest = tableau.toSorted((a, b) => b.length - a.length)[0];
  const bare = await newTable(PHONE);
  await showBarePage(bare.page);
  const floor = await carry(bare, { x: 50, y: 50 });
  await bare.page.close();
  report("A bare page", floor);
  for (const [subject, card] of [
    ["One card", waste.at(-1)],
    [`${longest.length} cards`, longest[0]],
  ]) {
    const table = await newTable(PHONE);
    await table.resume(CROWDED);
    const frames = await carry(table, await table.grip(card));
    await table.card(card).and(table.page.locator(".dragged")).waitFor();
    await table.page.close();
    report(subject, frames, FRAME_BUDGET);
    figure(`${subject}: median, to the bare page's`, median(frames) / median(floor), "times", atMost(1.4));
  }
}

function report(subject, frames, budget) {
  figure(`${subject}: median of ${frames.length} frames`, median(frames), "ms", budget);
  figure(`${subject}: 95th percentile`, quantile(frames, 0.95), "ms");
}

/** Lifts what is at `grip`, and gives the CPU milliseconds of each frame after that. */
async function carry(table, grip) {
  const browser = table.page.context().browser();
  await slowDown(table.page);
  await table.touch("touchStart", grip);
  await table.touch("touchMove", onCircle(0));
  await table.page.waitForTimeout(300);
  await browser.startTracing(table.page, { categories: CATEGORIES });
  for (let frame = 1; frame <= FRAMES + 1; frame++) await table.touch("touchMove", onCircle(frame));
  return workBetweenMoves(JSON.parse(await browser.stopTracing()).traceEvents);
}

function onCircle(frame) {
  const angle = frame / 12;
  return { x: 195 + 140 * Math.cos(angle), y: 300 + 140 * Math.sin(angle) };
}

/** Chromium delivers one `pointermove` a frame. The trace's times are in microseconds. */
function workBetweenMoves(events) {
  const moves = events.filter(
    ({ name, args }) => name === "EventDispatch" && args.data.type === "pointermove",
  );
  const work = events.filter(
    ({ name, pid, tid }) => WORK.includes(name) && pid === moves[0].pid && tid === moves[0].tid,
  );
  const starts = moves.map(({ ts }) => ts).sort((a, b) => a - b);
  return starts.slice(1).map((end, index) => {
    const within = work.filter(({ ts }) => ts >= starts[index] && ts < end);
    return within.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000;
  });
}
