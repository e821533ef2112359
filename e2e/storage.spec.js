import { readFileSync } from "node:fs";
import {
  after,
  button,
  cubeOf,
  expect,
  expectShown,
  expectSolved,
  field,
  open,
  test,
} from "./fixtures.js";

test.use({ reducedMotion: "reduce" });
const everything = (page) => page.evaluate(() => ({ ...localStorage }));

async function openWith(page, site, entries) {
  await page.goto(`${site}icon.svg`);
  await page.evaluate((given) => Object.assign(localStorage, given), entries);
  await open(page, site);
}

test("the saved sample of version 1 opens whole", async ({ page, site }) => {
  const sample = JSON.parse(readFileSync("tests/samples/storage-1.json", "utf8"));
  await openWith(
    page,
    site,
    Object.fromEntries(Object.entries(sample).map(([key, value]) => [key, JSON.stringify(value)])),
  );
  await expectShown(page, after("F R U"));
  await expect(cubeOf(page)).toHaveAttribute("colors", "colorblind");
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await expect(page.locator(".step")).toContainText("Look first");
  await page.getByRole("link", { name: "Solve", exact: true }).click();
  await expect(page.locator(".count")).toContainText("2 of 3");
  await button(page, "Edit the colors").click();
  await expect(page.getByRole("button", { name: "Row 1, column 1: green" })).toBeVisible();
  await page.goto(`${site}#workspace=lab&tool=macros`);
  await expect(button(page, "Play Sune")).toBeVisible();
  await page.getByRole("link", { name: "Play" }).click();
  await button(page, "Redo").click();
  await expectShown(page, after("F R U D"));
});

test("a link, Reset and Scramble can be undone, also after a reload", async ({ page, site }) => {
  await open(page, site);
  await field(page, "Moves").fill("R U");
  await button(page, "Reset").click();
  await button(page, "Scramble").click();
  await expect(page.locator(".setup")).toBeVisible();
  await open(page, `${site}?alg=F`);
  await page.reload();
  for (let i = 0; i < 3; i++) await button(page, "Undo").click();
  await expectShown(page, after("R U"));
});

test("damaged and newer data are kept", async ({ page, site }) => {
  const newer = '{"version":2,"data":"from the future"}';
  await openWith(page, site, {
    "quarterturn.cube": '{"version":1,"da',
    "quarterturn.settings": newer,
  });
  await expect(page.getByText(/was damaged/)).toBeVisible();
  await expect(page.getByText(/A newer Quarterturn/)).toBeVisible();
  await page.getByRole("radio", { name: "Flat" }).check();
  await field(page, "Moves").fill("R");
  const stored = await everything(page);
  expect(stored["quarterturn.settings"]).toBe(newer);
  expect(Object.values(stored)).toContain('{"version":1,"da');
});

for (const [kind, sabotage] of Object.entries({
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    }),
  forbidden: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
})) {
  test(`${kind} storage gets a notice, and the site goes on`, async ({ page, site }) => {
    await page.addInitScript(sabotage);
    await open(page, site);
    await field(page, "Moves").fill("R U");
    await expect(page.getByText(/storage is full or turned off/)).toBeVisible();
    await button(page, "Show solution").click();
    await expectSolved(page);
  });
}
