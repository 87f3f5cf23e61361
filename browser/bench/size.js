// What a first visit downloads, and what the whole site weighs.

import { siteFiles } from "../support/site.js";
import { PHONE } from "../support/table.js";
import { atMost, figure, heading } from "./report.js";

const isInstallIcon = (path) => /icons\/.*\.png$/.test(path);

export async function size(newTable) {
  heading("Size, as served with brotli");
  const table = await newTable({ ...PHONE, serviceWorkers: "block" });
  const requested = new Set();
  table.page.context().on("request", (request) => requested.add(request.url()));
  await table.open();
  await table.page.waitForLoadState("networkidle");
  // A browser without tabs does not fetch the tab's icon, but a player's does.
  requested.add(await table.page.locator("link[rel=icon]").evaluate((link) => link.href));
  figure("Before the first move", await servedBytes([...requested]), "bytes", atMost(150_000));

  const paths = [...siteFiles().keys()].filter((path) => !isInstallIcon(path));
  const urls = paths.map((path) => new URL(path, table.page.url()));
  figure("The whole site, install icons aside", await servedBytes(urls), "bytes", atMost(300_000));
}

async function servedBytes(urls) {
  let total = 0;
  for (const url of urls) {
    const response = await fetch(url, { method: "HEAD", headers: { "accept-encoding": "br" } });
    if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
    total += parseInt(response.headers.get("content-length"));
  }
  return total;
}
