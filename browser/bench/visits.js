// How soon the cards show: for a newcomer on a slow link, and for a player who comes back on a slow phone.

import { CROWDED } from "../support/showcase.js";
import { PHONE } from "../support/table.js";
import { atMost, figure, heading, median } from "./report.js";
import { resumeInEither } from "./same-game.js";
import { slowDown, SLOWDOWN } from "./slow-cpu.js";
import { startUp, watchStartUp } from "./start-up.js";

const BYTES_PER_SECOND = 1_600_000 / 8;
const LINK = { latency: 150, downloadThroughput: BYTES_PER_SECOND, uploadThroughput: BYTES_PER_SECOND };
const FIRST_VISITS = 5;
const RETURN_VISITS = 11;

export async function firstVisit(newTable) {
  // Russian has the longest words.
  for (const locale of ["en", "ru"]) {
    heading(`A first visit at 1.6 Mbit/s and 150 ms latency, in ${locale}, median of ${FIRST_VISITS}`);
    await compare(FIRST_VISITS, atMost(1.1), async (site) => {
      const { page } = await newTable({ ...PHONE, locale }, site);
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", { offline: false, ...LINK });
      await watchStartUp(page);
      const ms = await startUp(page);
      await page.context().close();
      return ms;
    });
  }
}

export async function returnVisit(newTable) {
  heading(`A return to a game in a new tab, CPU slowed ${SLOWDOWN} times, median of ${RETURN_VISITS}`);
  const profiles = {};
  for (const site of ["today", "second"]) {
    const table = await newTable(PHONE, site);
    await resumeInEither(table, CROWDED);
    await table.page.evaluate(() => navigator.serviceWorker.ready);
    profiles[site] = table.page.context();
    await table.page.close();
  }
  await compare(RETURN_VISITS, atMost(0.75), async (site) => {
    const page = await profiles[site].newPage();
    await watchStartUp(page);
    await slowDown(page);
    const ms = await startUp(page);
    await page.close();
    return ms;
  });
}

async function compare(rounds, budget, visit) {
  const [today, second] = [[], []];
  while (today.length < rounds) {
    today.push(await visit("today"));
    second.push(await visit("second"));
  }
  figure("Today", median(today), "ms");
  figure("The second release", median(second), "ms");
  figure("Today, to the second release", median(today) / median(second), "times", budget);
}
