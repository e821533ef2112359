import { existsSync } from "node:fs";
import { attempt, fail, say, which } from "./shell.js";

/** WebGL in software, for machines without a GPU; and no calls home. */
export const chromiumArgs = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
];

/** The browser named by QUARTERTURN_BROWSER, else one on the PATH; undefined means Playwright's own. */
export function findChromium() {
  const setting = process.env.QUARTERTURN_BROWSER;
  if (setting) {
    return (
      which(setting) ??
      (existsSync(setting)
        ? setting
        : fail(
            `QUARTERTURN_BROWSER is ${setting}, which does not exist: set it to the path of Chromium or Chrome.`,
          ))
    );
  }
  return ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
    .map((name) => which(name))
    .find(Boolean);
}

/** Chromium without its windows, which opens a page with far less work. */
export const findHeadlessShell = () =>
  process.env.QUARTERTURN_BROWSER ? undefined : which("chromium-headless-shell");

/**
 * Installs Debian packages where that needs no password, as in a container.
 * @param {string[]} packages
 */
function installSystemPackages(packages) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return (
    attempt("apt-get", ["update", "-qq"], { env }) &&
    attempt("apt-get", ["install", "-y", "-qq", ...packages], { env })
  );
}

export async function ensureChromium() {
  if (findChromium()) return;
  const { chromium } = await import("@playwright/test");
  if (existsSync(chromium.executablePath())) return;
  say("Installing Chromium (once)");
  const packages = ["chromium", "chromium-headless-shell"];
  if (installSystemPackages(packages) || attempt("playwright", ["install", "chromium"])) return;
  fail(
    "No browser could be installed: install Chromium or Chrome, or set QUARTERTURN_BROWSER to its path.",
  );
}

export const findFirefox = () => which("firefox-esr") ?? which("firefox");

/** Elsewhere their tests are skipped if they are missing; CI must run them. */
export function ensureOtherBrowsers() {
  if (findFirefox() && which("WebKitWebDriver") && which("xvfb-run") && which("xauth")) return;
  say("Installing Firefox and WebKit (once)");
  const packages = ["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth", "libgl1-mesa-dri"];
  if (!installSystemPackages(packages))
    fail(`Firefox or WebKit is missing: on Debian, install ${packages.join(" ")}.`);
}
