import { serve } from "../scripts/lib/server.js";
import { button, cubeOf, expect, open, qt, test } from "./fixtures.js";
import { expectThreadsFromSecondVisit } from "./isolation.js";
import { visitorIn } from "./other-browsers.js";

test.use({ reducedMotion: "reduce" });

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the site has threads from the second visit on", async ({ page }) => {
    const browser = {
      goto: (url) => page.goto(url),
      evaluate: (expression) => page.evaluate(expression),
      click: ({ x, y }) => page.mouse.click(x, y),
    };
    await expectThreadsFromSecondVisit(browser, visitorIn(browser));
  });

  test("an isolated site saves files, and its embed solves in another's page", async ({
    page,
    site,
  }) => {
    await open(page, site);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await open(page, site);
    expect(await page.evaluate("crossOriginIsolated")).toBe(true);
    await button(page, "Settings").click();
    const saving = page.waitForEvent("download");
    await button(page, "Save a backup").click();
    expect(await (await saving).failure()).toBeNull();

    const blog = await serve({
      pages: { "/index.html": `<iframe src="${site}embed.html?setup=R+U"></iframe>` },
    });
    const framing = page.waitForResponse(/embed\.html/);
    await page.goto(blog.url);
    expect((await framing).fromServiceWorker()).toBe(true);
    const solve = async (element) => {
      await customElements.whenDefined("quarter-turn");
      return (await element.solve()).alg;
    };
    expect(await cubeOf(page.frameLocator("iframe")).evaluate(solve)).toBe("U' R'");
    blog.close();
  });
});

const isolation = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};
const strict = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

for (const [where, { headers, isOnCdn, worker, workers }] of Object.entries({
  "in an isolated page with a strict policy": {
    headers: { ...isolation, "content-security-policy": strict },
    workers: 3,
  },
  "from another origin": { headers: isolation, isOnCdn: true, workers: 3 },
  "without isolation": { workers: 1 },
  "on an isolated page's own thread": { headers: isolation, worker: false, workers: 0 },
})) {
  test(`the package, asked for three threads, starts ${workers} workers ${where}`, async ({
    page,
  }) => {
    const folders = { "/package/": "dist/package" };
    const host = await serve({ folders, headers, pages: { "/index.html": "<title>Host</title>" } });
    const cdn = await serve({ folders, headers: { "access-control-allow-origin": "*" } });
    const cube = qt.cube(3).apply(await qt.scramble({ seed: "threads" }));
    await page.goto(host.url);
    const { alg } = await page.evaluate(
      async ([script, worker, state]) => {
        window.qt = await (await import(script)).load({ threads: 3, worker });
        return window.qt.solve(state, { improveMs: 300 });
      },
      [`${(isOnCdn ? cdn : host).url}/package/index.js`, worker, String(cube)],
    );
    expect(cube.apply(alg).isSolved()).toBe(true);
    await expect.poll(() => page.workers().length).toBe(workers);
    await page.evaluate(() => window.qt.dispose());
    await expect.poll(() => page.workers().length).toBe(0);
    for (const server of [host, cdn]) server.close();
  });
}
