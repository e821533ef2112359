import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { serve } from "../scripts/lib/server.js";
import { execute } from "./consumer.js";
import {
  after,
  button,
  expect,
  expectShown,
  expectSolved,
  field,
  goTo,
  keptFiles,
  open,
  test,
} from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it takes a new release whole, and then works with the server gone", async ({ page }) => {
    const folder = "build/released-site";
    rmSync(folder, { recursive: true, force: true });
    cpSync("dist/site", folder, { recursive: true });
    const server = await serve({ folders: { "/cube/": folder } });
    await open(page, `${server.url}/cube/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    writeFileSync(
      `${folder}/index.html`,
      readFileSync(`${folder}/index.html`, "utf8").replace("<body>", '<body class="next">'),
    );
    execute(".", process.execPath, "scripts/bundle-service-worker.js", folder);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(button(page, "Reload")).toBeVisible();
    await expect(page.locator("body.next")).toHaveCount(0);
    await button(page, "Reload").click();
    await expect(page.locator("body.next")).toHaveCount(1);

    server.close();
    await open(page, `${server.url}/cube/?alg=R+U+F`);
    await button(page, "Show solution").click();
    await expectSolved(page);
    await open(page, `${server.url}/cube/?workspace=learn&setup=R+U+F`);
    await expect(page.getByText("Before you start")).toBeVisible();
  });
});

test("a workspace is fetched when it is opened, and says so if that fails", async ({
  page,
  site,
}) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await open(page, `${site}?alg=R`);
  expect(scripts.join()).not.toMatch(/\/(solve|learn|train|lab)-/);

  await page.route("**/lab-*.js", (route) => route.abort());
  await goTo(page, "Lab");
  await expect(page.getByText("This part of the site could not be fetched.")).toBeVisible();
  await page.unrouteAll();
  await button(page, "Reload").click();
  await button(page, "Take from Play").click();
  await expect(field(page, "Moves")).toHaveValue("R");
});

test("a browser that lacks something gets a sentence", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site);
  await expect(page.getByText("This browser lacks WebAssembly")).toBeVisible();
});

test("a worker that dies is replaced", async ({ page, site }) => {
  await open(page, `${site}?alg=R+U`);
  await button(page, "Show solution").click();
  await expectSolved(page);
  const [worker] = page.workers();
  await Promise.all([
    worker.waitForEvent("close"),
    worker.evaluate(() => reportError(new Error("A fault in the worker."))),
  ]);
  await field(page, "Moves").fill("F D");
  await button(page, "Show solution").click();
  await expectSolved(page);
  expect(page.workers()).toHaveLength(1);
});

test("a sequence too long to play shows its result, and says why", async ({ page, site }) => {
  await open(page, `${site}?alg=((R+U)1000000000)1000000000`);
  await expect(page.getByText(/more than 100,000 moves/)).toBeVisible();
  await expectShown(page, after("(R U)85"));
});

test.describe("the solver for big cubes", () => {
  test.use({ serviceWorkers: "allow" });

  test("is fetched only when needed, and then works with the server gone @long", async ({
    page,
  }) => {
    test.setTimeout(120_000);
    const server = await serve({ folders: { "/cube/": "dist/site" } });
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await open(page, `${server.url}/cube/?alg=R+U+F`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await button(page, "Show solution").click();
    await expectSolved(page);
    expect(fetched.join() + (await keptFiles(page))).not.toContain("assets/big-");

    const solveFour = async (alg) => {
      await open(page, `${server.url}/cube/?size=4&alg=${alg}`);
      await button(page, "Show solution").click();
      await expect(button(page, "Find shorter")).toBeVisible({ timeout: 60_000 });
      await expectSolved(page);
    };
    await solveFour("Rw+U+Fw+L+Uw+B+Rw+D+Fw");
    expect(await keptFiles(page)).toMatch(/big-[\w-]+\.wasm/);
    server.close();
    await solveFour("Uw+R+Fw+D+Rw+F+Uw+L+Fw");
    // An isolated page would refuse a worker that lacks the headers, and solve by itself.
    expect(page.workers().map((worker) => worker.url())).toContainEqual(
      expect.stringContaining("big-worker"),
    );
  });
});
