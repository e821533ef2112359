import { gzipSync } from "node:zlib";

/**
 * Opens a page, and weighs all that it fetches until `drawn` holds and the network is quiet.
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 * @param {string} drawn An expression.
 */
export async function weigh(page, url, drawn) {
  /** @type {Promise<[name: string, gzipped: number]>[]} */
  const fetched = [];
  page.on("response", (response) => {
    if (response.url() === url || !response.ok()) return;
    fetched.push(
      response.body().then((body) => [new URL(response.url()).pathname, gzipSync(body).length]),
    );
  });
  await page.goto(url);
  await page.waitForFunction(drawn);
  await page.waitForLoadState("networkidle");
  const files = await Promise.all(fetched);
  return {
    names: files.map(([name]) => name).join(" "),
    bytes: files.reduce((sum, [, size]) => sum + size, 0),
  };
}

/**
 * Opens a page, and weighs it with all that it has fetched by the time its cube can be turned.
 * @param {import("@playwright/test").Page} page
 * @param {string} url On a server that compresses.
 */
export async function weighUntilReady(page, url) {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      const cube = document.querySelector("quarter-turn");
      if (!cube) return;
      observer.disconnect();
      void cube.ready.then(() => Object.assign(window, { readyAt: performance.now() }));
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(url);
  const readyAt = Number(await (await page.waitForFunction("window.readyAt")).jsonValue());
  const fetched = await page.evaluate(() =>
    [
      ...performance.getEntriesByType("navigation"),
      ...performance.getEntriesByType("resource"),
    ].map((entry) => {
      const { name, responseEnd, encodedBodySize } = /** @type {PerformanceResourceTiming} */ (
        entry
      );
      return { name, start: entry.startTime, end: responseEnd, bytes: encodedBodySize };
    }),
  );
  const files = fetched.filter(({ end }) => end <= readyAt);
  return { readyAt, files, bytes: files.reduce((sum, { bytes }) => sum + bytes, 0) };
}

/** Runs in a page before its own scripts, and counts what it asks of WebGL and of the frame clock. */
export function countGraphics() {
  const counts = { contexts: 0, drawCalls: 0, frames: 0 };
  /** @type {Set<unknown>} */
  const contexts = new Set();
  Object.assign(window, { counts, contexts });
  /** @param {object} owner @param {string} name @param {(result: unknown) => void} note */
  const watch = (owner, name, note) => {
    /** @type {unknown} */
    const original = Reflect.get(owner, name);
    /** @this {unknown} @param {unknown[]} args */
    function watched(...args) {
      /** @type {unknown} */
      const result = Reflect.apply(/** @type {() => unknown} */ (original), this, args);
      note(result);
      return result;
    }
    Reflect.set(owner, name, watched);
  };
  watch(HTMLCanvasElement.prototype, "getContext", (context) => {
    if (context instanceof WebGL2RenderingContext) counts.contexts = contexts.add(context).size;
  });
  for (const name of [
    "drawArrays",
    "drawElements",
    "drawArraysInstanced",
    "drawElementsInstanced",
  ]) {
    watch(WebGL2RenderingContext.prototype, name, () => (counts.drawCalls += 1));
  }
  watch(window, "requestAnimationFrame", () => (counts.frames += 1));
}
