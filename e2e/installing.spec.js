import { chromiumArgs, findChromium } from "../scripts/lib/browser.js";
import { expect, open, test } from "./fixtures.js";

// The headless shell installs nothing, and so finds no fault in any site.
test.use({
  channel: "chromium",
  launchOptions: { executablePath: findChromium(), args: chromiumArgs },
  serviceWorkers: "allow",
});

test("the site can be installed as an app", async ({ page, site }) => {
  const devTools = await page.context().newCDPSession(page);
  const faults = async () =>
    (await devTools.send("Page.getInstallabilityErrors")).installabilityErrors
      .map(({ errorId }) => errorId)
      .filter((id) => id !== "in-incognito");
  await page.goto(`${site}docs/site.html`);
  expect(await faults()).not.toEqual([]);
  await open(page, site);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(await faults()).toEqual([]);
});
