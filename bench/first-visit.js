import { chromium } from "@playwright/test";
import { chromiumArgs, findChromium } from "../scripts/lib/browser.js";
import { serve } from "../scripts/lib/server.js";
import { countGraphics, weighUntilReady } from "../scripts/lib/weight.js";
import { kB, ms, quantile, race } from "./measure.js";
import { buildPeer } from "./widget.js";

const slowPhone = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};
const visits = 5;
const firstPaint = `performance.getEntriesByName("first-contentful-paint")[0].startTime`;

export async function measureFirstVisit() {
  await buildPeer();
  const pages = {
    "/peer/index.html": `<!doctype html><script type="module" src="twisty.js"></script><twisty-player></twisty-player>`,
  };
  const server = await serve({
    folders: { "/peer/": "build/peer", "/": "dist/site" },
    pages,
    gzip: true,
  });
  const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });

  /**
   * @template T
   * @param {string} locale
   * @param {(page: import("@playwright/test").Page) => Promise<T>} look
   */
  async function visit(locale, look) {
    const page = await browser.newPage({ locale, viewport: { width: 360, height: 640 } });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Network.enable");
    await devTools.send("Network.emulateNetworkConditions", slowPhone);
    return look(page).finally(() => page.close());
  }
  const ours = (locale = "en") =>
    visit(locale, async (page) => ({
      ...(await weighUntilReady(page, `${server.url}/`)),
      paintedAt: Number(await page.evaluate(firstPaint)),
    }));
  const peer = () =>
    visit("en", async (page) => {
      await page.addInitScript(countGraphics);
      await page.goto(`${server.url}/peer/`);
      const drawn = await page.waitForFunction("counts.drawCalls > 0 && performance.now()");
      return Number(await drawn.jsonValue());
    });

  /** @type {(Awaited<ReturnType<typeof ours>> & { peerAt: number })[]} */
  const runs = [];
  for (let i = 0; i < visits; i++) runs.push({ ...(await ours()), peerAt: await peer() });
  const inSpanish = await ours("es");
  await browser.close();
  server.close();
  const median = (/** @type {"paintedAt" | "readyAt" | "peerAt" | "bytes"} */ name) =>
    quantile(
      runs.map((run) => run[name]),
      0.5,
    );
  return [
    race("A picture of the cube", median("paintedAt"), median("peerAt")),
    race("A cube that turns", median("readyAt"), median("peerAt")),
    { measure: "Gzipped until then", ours: kB(median("bytes")) },
    { measure: "The same in Spanish", ours: `${ms(inSpanish.readyAt)}, ${kB(inSpanish.bytes)}` },
  ];
}
