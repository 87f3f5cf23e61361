import { defineConfig } from "@playwright/test";

import { launchOptions } from "./support/chromium.js";

export default defineConfig({
  outputDir: "results",
  reporter: "list",
  fullyParallel: true,
  // On two cores: a test waits for frames and timers much of the time.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  projects: [
    // The longest tests come first, so that no worker is left with one at the end.
    { name: "others", testDir: "other-browsers", timeout: 300_000 },
    {
      name: "chromium",
      testDir: "tests",
      // The cheapest page to open. A test that is about motion, size or the service worker asks for it.
      use: {
        launchOptions,
        reducedMotion: "reduce",
        serviceWorkers: "block",
        viewport: { width: 800, height: 600 },
        actionTimeout: 40_000,
      },
    },
  ],
});
