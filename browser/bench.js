// Measures the site's speed in Chromium, beside the second release. Exits with 1 if a budget is missed.

import { cpus, loadavg } from "node:os";

import { chromium } from "@playwright/test";

import { coach } from "./bench/coach.js";
import { gestures } from "./bench/gestures.js";
import { host } from "./bench/host.js";
import { longGame } from "./bench/long-game.js";
import { records } from "./bench/records.js";
import { firstVisit, returnVisit } from "./bench/visits.js";
import { chosenNames } from "./support/arguments.js";
import { launchOptions } from "./support/chromium.js";
import { readFolder, siteFiles } from "./support/site.js";
import { Table } from "./support/table.js";

const PARTS = {
  gestures,
  "return-visit": returnVisit,
  "first-visit": firstVisit,
  coach,
  records,
  "long-game": longGame,
};

const chosen = chosenNames("part", Object.keys(PARTS));

const printLoad = () => console.log(`Load average: ${loadavg()[0].toFixed(1)}`);
const browser = await chromium.launch(launchOptions);
const sites = { today: await host(siteFiles()), second: await host(readFolder(process.env.SECOND_RELEASE)) };

/** A table in a profile of its own, not yet opened. `site` is "today" or "second". */
async function newTable(options, site = "today") {
  const context = await browser.newContext({ baseURL: sites[site].url, ...options });
  return new Table(await context.newPage());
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
  for (const site of Object.values(sites)) site.stop();
  await browser.close();
}
