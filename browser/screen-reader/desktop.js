// Runs on the virtual desktop: shows the game in one browser, for `piles.py` to play.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { findProgram, launchOptions } from "../support/chromium.js";
import { startSite } from "../support/site.js";

const PILES = fileURLToPath(new URL("piles.py", import.meta.url));
/** Debian installs pyatspi for its own Python alone. */
const PYTHON = "/usr/bin/python3";

/** A browser joins the accessibility bus only if it has a window, and is told that someone listens. */
const BROWSERS = {
  chromium: () =>
    chromium.launch({
      executablePath: process.env.CHROMIUM ?? findProgram("chromium"),
      headless: false,
      args: [...launchOptions.args, "--force-renderer-accessibility"],
      env: { ...process.env, ACCESSIBILITY_ENABLED: "1" },
    }),
  firefox: () =>
    puppeteer.launch({
      browser: "firefox",
      executablePath: findProgram("firefox-esr", "firefox"),
      headless: false,
      env: { ...process.env, GNOME_ACCESSIBILITY: "1" },
    }),
};

const name = process.argv[2];
const site = await startSite();
let browser;
try {
  browser = await BROWSERS[name]();
  const page = await browser.newPage();
  await page.goto(`${site.url}?deal=28&autoplay=off`);
  await page.waitForSelector("#table[data-ready]");
  const [status] = await once(spawn(PYTHON, [PILES], { stdio: "inherit" }), "exit");
  console.log(`${name} ${await browser.version()}: ${status === 0 ? "passed" : "failed"}`);
  if (status !== 0) process.exitCode = 1;
} finally {
  site.stop();
  await browser?.close();
}
