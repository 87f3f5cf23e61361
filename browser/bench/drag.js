// The main thread's work for each frame, while a finger carries the longest column round a crowded table.

import { ask } from "../support/games.js";
import { CROWDED } from "../support/showcase.js";
import { PHONE } from "../support/table.js";
import { RESPONSE_BUDGET } from "./moves.js";
import { figure, heading, median, quantile, under } from "./report.js";
import { isInput, slowDown, SLOWDOWN, trace } from "./trace.js";

const FRAMES = 240;
const FRAME_BUDGET = under(8);

export async function drag(newTable) {
  const column = ask("show", CROWDED).tableau.toSorted((a, b) => b.length - a.length)[0];
  heading(`Main-thread work in a drag of ${column.length} cards on a phone, CPU slowed ${SLOWDOWN} times`);
  const table = await newTable(PHONE);
  await table.resume(CROWDED);
  const grip = await table.grip(column[0]);
  await slowDown(table.page);

  const events = await trace(table.page, async () => {
    await table.touch("touchStart", grip);
    for (let frame = 0; frame <= FRAMES; frame++) await table.touch("touchMove", onCircle(frame));
    await table.card(column[0]).and(table.page.locator(".dragged")).waitFor();
    await table.touch("touchEnd");
  });
  const [lift, ...frames] = workBetweenMoves(events);
  figure("Lifting the cards", lift, "ms", RESPONSE_BUDGET);
  figure(`A frame, median of ${frames.length}`, median(frames), "ms", FRAME_BUDGET);
  figure("A frame, 95th percentile", quantile(frames, 0.95), "ms", FRAME_BUDGET);
  figure("The slowest frame", Math.max(...frames), "ms", FRAME_BUDGET);
}

function onCircle(frame) {
  const angle = frame / 12;
  return { x: 195 + 140 * Math.cos(angle), y: 300 + 140 * Math.sin(angle) };
}

/** Chromium delivers one `pointermove` a frame. This gives the CPU milliseconds of all tasks from each to the next. */
function workBetweenMoves(events) {
  const tasks = events.filter(({ name }) => name === "RunTask");
  const starts = events.filter((event) => isInput(event, "EventDispatch", "pointermove")).map(({ ts }) => ts);
  return starts.slice(1).map((end, index) => {
    const within = tasks.filter(({ ts, dur }) => ts + dur > starts[index] && ts + dur <= end);
    return within.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000;
  });
}
