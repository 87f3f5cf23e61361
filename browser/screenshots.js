// Photographs the table and the dialogs, and makes the README's picture.

import { fileURLToPath } from "node:url";

import { chromium } from "@playwright/test";

import { makePoster } from "./screenshots/poster.js";
import { SCENES } from "./screenshots/scenes.js";
import { chosenNames } from "./support/arguments.js";
import { launchOptions } from "./support/chromium.js";
import { switchLanguage } from "./support/languages.js";
import { startSite } from "./support/site.js";
import { Table } from "./support/table.js";

const FOLDER = fileURLToPath(new URL("../target/screenshots/", import.meta.url));
const POSTER = fileURLToPath(new URL("../docs/images/table.webp", import.meta.url));

const LANGUAGE = process.env.CANFIELD_LANGUAGE;

const TABLE_ONLY = ["opening", "crowded"];
const SCREENS = [
  { width: 390, height: 844, scenes: Object.keys(SCENES) },
  { width: 844, height: 390, scenes: Object.keys(SCENES) },
  { width: 1440, height: 900, scenes: Object.keys(SCENES) },
  { width: 320, height: 568, scenes: Object.keys(SCENES) },
  { width: 820, height: 1180, scenes: TABLE_ONLY },
  { width: 568, height: 320, scenes: TABLE_ONLY },
  { width: 2560, height: 1440, scenes: TABLE_ONLY },
];

const chosen = chosenNames("scene", [...Object.keys(SCENES), "poster"]);

const browser = await chromium.launch(launchOptions);
const site = await startSite();

/** Sets a scene in a new profile, and gives the PNG. A small screen is a phone's. */
async function photograph(scene, viewport, options) {
  const isPhone = Math.min(viewport.width, viewport.height) < 500;
  const device = { hasTouch: isPhone, isMobile: isPhone, deviceScaleFactor: isPhone ? 2 : 1 };
  const page = await browser.newPage({ baseURL: site.url, serviceWorkers: "block", viewport, ...device });
  await SCENES[scene](new Table(page));
  if (LANGUAGE) await switchLanguage(page, LANGUAGE);
  await page.mouse.move(0, 0);
  const picture = await page.screenshot({ animations: "disabled", ...options });
  await page.close();
  return picture;
}

try {
  for (const { scenes, ...viewport } of SCREENS) {
    for (const scene of scenes.filter((scene) => chosen.includes(scene))) {
      const path = `${FOLDER}${scene}-${viewport.width}x${viewport.height}.png`;
      await photograph(scene, viewport, { path });
      console.log(path);
    }
  }
  if (chosen.includes("poster")) {
    await makePoster(await browser.newPage(), photograph, POSTER);
    console.log(POSTER);
  }
} finally {
  site.stop();
  await browser.close();
}
