import { defineConfig } from "@playwright/test";

import usual from "../playwright.config.js";

export default defineConfig(usual, {
  testDir: ".",
  outputDir: "../results",
  timeout: 300_000,
  use: { serviceWorkers: "allow" },
});
