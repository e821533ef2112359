import { defineConfig } from "@playwright/test";
import { chromiumArgs, findChromium } from "./scripts/lib/browser.js";

export default defineConfig({
  testDir: "e2e",
  reporter: "list",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Software WebGL is slow, and uses every core by itself.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: { executablePath: findChromium(), args: chromiumArgs },
    viewport: { width: 1000, height: 640 },
    serviceWorkers: "block",
  },
});
