// Measures the site's size and speed in Chromium. Exits with 1 if a budget is missed.

import { cpus, loadavg } from "node:os";

import { chromium } from "@playwright/test";

import { coach } from "./bench/coach.js";
import { drag } from "./bench/drag.js";
import { firstVisit } from "./bench/first-visit.js";
import { longGame } from "./bench/long-game.js";
import { moves } from "./bench/moves.js";
import { records } from "./bench/records.js";
import { size } from "./bench/size.js";
import { chosenNames } from "./support/arguments.js";
import { launchOptions } from "./support/chromium.js";
import { startSite } from "./support/site.js";
import { Table } from "./support/table.js";

const PARTS = { size, "first-visit": firstVisit, moves, drag, coach, records, "long-game": longGame };

const chosen = chosenNames("part", Object.keys(PARTS));

const printLoad = () => console.log(`Load average: ${loadavg()[0].toFixed(1)}`);
const browser = await chromium.launch(launchOptions);
const site = await startSite();

/** A table in a profile of its own, not yet opened. */
async function newTable(options) {
  return new Table(await browser.newPage({ baseURL: site.url, ...options }));
}

try {
  console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
  printLoad();
  for (const name of chosen) {
    await PARTS[name](newTable);
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
  console.log();
  printLoad();
} finally {
  site.stop();
  await browser.close();
}
