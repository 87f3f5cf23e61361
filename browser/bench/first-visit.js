// A newcomer on a slow mobile link, with nothing cached.

import { LANGUAGES } from "../support/languages.js";
import { PHONE } from "../support/table.js";
import { atMost, figure, heading, median } from "./report.js";
import { watchStartUp } from "./start-up.js";

const BYTES_PER_SECOND = 1_600_000 / 8;
const LINK = { latency: 150, downloadThroughput: BYTES_PER_SECOND, uploadThroughput: BYTES_PER_SECOND };
const VISITS = 5;

export async function firstVisit(newTable) {
  heading(`A first visit at 1.6 Mbit/s and 150 ms latency, median of ${VISITS}`);
  for (const language of LANGUAGES) {
    const visits = [];
    while (visits.length < VISITS) visits.push(await visit(await newTable({ ...PHONE, locale: language })));
    if (language === "en")
      figure("The loading screen shows", median(visits.map(({ painted }) => painted)), "ms");
    figure(
      `Cards are on the table, in ${language}`,
      median(visits.map(({ dealt }) => dealt)),
      "ms",
      atMost(2000),
    );
  }
}

async function visit(table) {
  const { page } = table;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, ...LINK });
  await watchStartUp(table);
  await table.open();
  const times = await page.evaluate(() => ({
    painted: performance.getEntriesByName("first-paint")[0].startTime,
    dealt: window.readyAt,
  }));
  await page.context().close();
  return times;
}
