// The system's Firefox, through WebDriver BiDi. Playwright drives only a build of its own.

import { findProgram } from "../support/chromium.js";
import { startPuppeteer } from "../support/puppeteer.js";

export function startFirefox(defaultViewport) {
  const executablePath = findProgram("firefox-esr", "firefox");
  return startPuppeteer({ browser: "firefox", executablePath, defaultViewport });
}
