import { expect, test } from "@playwright/test";
import { serve } from "../scripts/lib/server.js";
import { camerasOf } from "../web/picture/camera.ts";
import { defaultViewpoint } from "../web/picture/scene.ts";
import { after } from "./fixtures.js";
import { otherBrowsers } from "./other-browsers.js";

const cube = `document.querySelector("quarter-turn")`;
const press = (name) =>
  `[...document.querySelectorAll("button")].find((each) => each.textContent === "${name}").click()`;
const hosts = {
  "/site/": { scramble: press("Scramble"), solve: press("Solve") },
  "/": { scramble: `void ${cube}.scramble()`, solve: `void ${cube}.solve()` },
};

for (const { name, launch, isInstalled } of otherBrowsers) {
  test(`${name}: the site and the widget draw in 3D, turn by drag, scramble and solve`, async () => {
    test.skip(
      !process.env.CI && !(isInstalled && process.env.DISPLAY),
      `${name}, or a display for it, is missing.`,
    );
    test.setTimeout(300_000);
    const pages = {
      "/index.html": `<!doctype html><script type="module" src="site/widget/quarterturn.js"></script><quarter-turn interactive speed="8"></quarter-turn>`,
    };
    const server = await serve({ folders: { "/site/": "dist/site" }, pages });
    const browser = await launch();
    const until = (expression) =>
      expect.poll(() => browser.evaluate(expression), { timeout: 60_000 });
    try {
      for (const [path, { scramble, solve }] of Object.entries(hosts)) {
        await browser.goto(server.url + path);
        const canvas = `${cube}?.shadowRoot?.querySelector("canvas")`;
        await until(
          `((c) => c?.width > 0 && c.getContext("2d").getImageData(c.width / 2, c.height / 2, 1, 1).data[3])(${canvas})`,
        ).toBe(255);
        const box = JSON.parse(
          await browser.evaluate(`JSON.stringify(${canvas}.getBoundingClientRect())`),
        );
        const [camera] = camerasOf({ view: "3d", viewpoint: defaultViewpoint }, box);
        await browser.drag(
          ...[-0.6, 0.8]
            .map((y) => camera.project([0.67, y, 1]))
            .map(([x, y]) => ({ x: box.x + x, y: box.y + y })),
        );
        await until(`${cube}.cube.toString("colors")`).toBe(after("R"));
        await browser.evaluate(scramble);
        await until(
          `!${cube}.animating && ${cube}.cube.toString("colors") !== "${after("R")}"`,
        ).toBe(true);
        await browser.evaluate(solve);
        await until(`${cube}.cube.isSolved()`).toBe(true);
      }
    } finally {
      await browser.close();
      server.close();
    }
  });
}
