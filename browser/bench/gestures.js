// What a tap and a drag cost the main thread on a phone's screen: today, in the second release, and on a plain page.

import { setTimeout } from "node:timers/promises";

import { expect } from "@playwright/test";

import { PHONE } from "../support/table.js";
import { showPlainPage } from "./plain-page.js";
import { asSoonAs, atMost, figure, heading, mean, median } from "./report.js";
import { shownAfter } from "./response.js";
import { resumeInEither } from "./same-game.js";
import { slowDown, SLOWDOWN } from "./slow-cpu.js";

/** The 2♠ can go on the 3♥ in column 3. */
const GAME = { deal: 1 };
/** A whole pass, with its turning over. */
const TAPS = 13;
const DRAGS = 16;
const DRAG_FRAMES = 20;
const FRAME_MS = 1000 / 60;
const FINGER_DOWN_MS = 70;
/** Long enough for every flight, and for what the page does after it. */
const AFTERMATH_MS = 600;

export async function gestures(newTable) {
  const tables = {
    today: await newTable(PHONE),
    second: await newTable(PHONE, "second"),
    plain: await newTable(PHONE),
  };
  const games = [tables.today, tables.second];
  for (const table of games) await resumeInEither(table, GAME);
  await showPlainPage(tables.plain.page);
  const places = new Map([[tables.plain, { stock: { x: 50, y: 50 }, from: { x: 340, y: 320 } }]]);
  for (const table of games) {
    places.set(table, { stock: await table.middle("stock"), from: await table.grip("2S") });
  }
  const to = await tables.today.middle("column-3");
  const tap = (table) => stroke(table, places.get(table).stock);
  const drag = (table) => stroke(table, places.get(table).from, to);
  // What a page loads at its first touch is no part of a tap.
  await inTurn(tables, 1, (table) => stroke(table, { x: 195, y: 500 }));
  await tables.today.page.waitForTimeout(3000);

  heading(`Main-thread CPU for a drag of ${DRAG_FRAMES} frames and its drop, mean of ${DRAGS}`);
  const drags = await inTurn(tables, DRAGS, async (table) => {
    const ms = await cpuFor(table, drag);
    if (games.includes(table)) await takeBack(table);
    return ms;
  });
  compare(drags, atMost(0.8));

  heading(`Main-thread CPU for a tap on the stock with its animation, mean of ${TAPS}`);
  compare(await inTurn(tables, TAPS, (table) => cpuFor(table, tap)), atMost(0.5));
  for (const table of games) await expect(table.stat("moves")).toHaveText(String(TAPS));

  heading(
    `From a tap on the stock until its first frame is shown, CPU slowed ${SLOWDOWN} times, median of ${TAPS}`,
  );
  const waits = await inTurn(tables, TAPS, async (table) => {
    const speedUp = await slowDown(table.page);
    const ms = await shownAfter(table, () => tap(table));
    await speedUp();
    return ms;
  });
  figure("Today", median(waits.today), "ms", asSoonAs(median(waits.second)));
  figure("The second release", median(waits.second), "ms");
  figure("The plain page", median(waits.plain), "ms");
}

/** Measures each table once, and then each again, so that a change in the machine's load falls on all. */
async function inTurn(tables, rounds, measure) {
  const samples = Object.fromEntries(Object.keys(tables).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, table] of Object.entries(tables)) samples[name].push(await measure(table));
  }
  return samples;
}

function compare(samples, budget) {
  const [today, second, plain] = [samples.today, samples.second, samples.plain].map(mean);
  figure("Today", today, "ms");
  figure("The second release", second, "ms");
  figure("The plain page", plain, "ms");
  figure("Today, to the second release", today / second, "times", budget);
  figure("Today, to the plain page", today / plain, "times");
}

async function cpuFor(table, act) {
  const devtools = await table.page.context().newCDPSession(table.page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ThreadTime").value;
  };
  const before = await read();
  await act(table);
  await table.page.waitForTimeout(AFTERMATH_MS);
  const ms = (await read()) - before;
  await devtools.detach();
  return ms;
}

async function stroke(table, from, to) {
  await table.touch("touchStart", from);
  // A finger moves in every frame, and does not wait for the page to answer.
  const [start, moves] = [performance.now(), []];
  for (let frame = 1; to && frame <= DRAG_FRAMES; frame++) {
    const share = frame / DRAG_FRAMES;
    // An arc, so that the finger moves well in every frame.
    const y = from.y + (to.y - from.y) * share + 150 * Math.sin(Math.PI * share);
    moves.push(table.touch("touchMove", { x: from.x + (to.x - from.x) * share, y }));
    await setTimeout(Math.max(0, start + frame * FRAME_MS - performance.now()));
  }
  await Promise.all(moves);
  await table.page.waitForTimeout(FINGER_DOWN_MS);
  await table.touch("touchEnd");
}

async function takeBack(table) {
  await expect(table.stat("moves")).toHaveText("1");
  await table.page.keyboard.press("Control+z");
  await table.page.waitForTimeout(AFTERMATH_MS);
}
