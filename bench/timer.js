// How long Train takes to open a session and to add a solve, with few solves and with very many.

import { chromium } from "@playwright/test";
import { chromiumArgs, findChromium } from "../scripts/lib/browser.js";
import { serve } from "../scripts/lib/server.js";
import { ms, quantile, timed } from "./measure.js";
import { seeded } from "./mistakes.js";

/** @import { Page } from "@playwright/test" */

/** A csTimer export. @param {number} count */
function exportOf(count) {
  const random = seeded(count);
  const scramble = () =>
    Array.from(
      { length: 20 },
      () => "URFDLB".charAt(random(6)) + "2' ".charAt(random(3)).trim(),
    ).join(" ");
  const session1 = Array.from({ length: count }, (_, i) => [
    [random(50) === 0 ? -1 : 0, 9000 + random(4000) + random(4000)],
    scramble(),
    "",
    1_600_000_000 + 60 * i,
  ]);
  return Buffer.from(JSON.stringify({ session1 }));
}

/**
 * From a click to the frame after the list has this heading.
 * @param {Page} page @param {string} target A selector. @param {number} count
 */
const timeClick = (page, target, count) =>
  page.locator(target).evaluate(
    async (element, heading) => {
      const start = performance.now();
      /** @type {HTMLElement} */ (element).click();
      const frame = () =>
        new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      do await frame();
      while (document.querySelector(".cards h2")?.textContent !== heading);
      return performance.now() - start;
    },
    `${count.toLocaleString("en")} solves`,
  );

/** @param {Page} page @param {string} url @param {number} count */
async function timeSession(page, url, count) {
  await page.goto(`${url}/#workspace=train`);
  await page.getByRole("radio", { name: "Type in" }).check();
  const file = { name: "times.txt", mimeType: "text/plain", buffer: exportOf(count) };
  const [importing] = await timed(async () => {
    await page.getByLabel("Import a file").setInputFiles(file);
    await page.getByText(/: added /).waitFor();
  });
  const [openings, addings] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let round = 0; round < 7; round++) {
    await page.getByRole("link", { name: "Solve", exact: true }).click();
    await page.reload();
    await page.waitForTimeout(2000);
    openings.push(await timeClick(page, 'nav a[href="#workspace=train"]', count + round));
    await page.locator(".scramble-line code").waitFor();
    await page.getByLabel("Time", { exact: true }).fill("12.34");
    addings.push(await timeClick(page, ".typed button", count + round + 1));
  }
  return { importing, opening: quantile(openings, 0.5), adding: quantile(addings, 0.5) };
}

export async function measureTimer() {
  const server = await serve({ folders: { "/": "dist/site" } });
  const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });
  const few = await timeSession(await browser.newPage(), server.url, 100);
  const many = await timeSession(await browser.newPage(), server.url, 100_000);
  await browser.close();
  server.close();
  const measures = /** @type {const} */ ([
    ["opening", "Opening Train after a reload, median of 7"],
    ["adding", "Adding a solve, median of 7"],
    ["importing", "Importing them"],
  ]);
  return measures.map(([name, measure]) => ({
    measure,
    ours: ms(many[name]),
    peer: ms(few[name]),
    ratio: `${(many[name] / few[name]).toFixed(1)}×`,
  }));
}
