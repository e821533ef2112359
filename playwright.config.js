import { defineConfig } from "@playwright/test";
import { chromiumArgs, findChromium, findHeadlessShell } from "./scripts/lib/browser.js";

/** In software, compositing on the GPU and antialiasing are half of all the work. */
const lighterDrawing = ["--disable-gpu-compositing", "--webgl-antialiasing-mode=none"];

export default defineConfig({
  testDir: "e2e",
  reporter: "list",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Software WebGL uses every core by itself. CI has Firefox and WebKit to feed too.
  workers: process.env.CI ? 2 : 3,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: {
      executablePath: findHeadlessShell() ?? findChromium(),
      args: [...chromiumArgs, ...lighterDrawing],
    },
    viewport: { width: 1000, height: 640 },
    serviceWorkers: "block",
  },
});
