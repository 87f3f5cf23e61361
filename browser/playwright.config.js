import { defineConfig } from "@playwright/test";

import { launchOptions } from "./support/chromium.js";

export default defineConfig({
  testDir: "tests",
  outputDir: "results",
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  // A busy machine can outlast a timeout. A test that passes only at its second try is listed as flaky.
  retries: 1,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  use: {
    launchOptions,
    // Storing the whole site would add a second to every test. Those that need it allow it.
    serviceWorkers: "block",
    actionTimeout: 40_000,
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
  },
});
