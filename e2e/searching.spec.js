import { after, button, expect, expectShown, field, open, qt, test } from "./fixtures.js";

const scrambled = async (site) =>
  `${site}?${new URLSearchParams({ setup: await qt.scramble({ seed: 4 }) })}`;
test.use({ reducedMotion: "reduce" });

test("Find shorter can be canceled, keeps its tables, and never swaps the solution unasked @long", async ({
  page,
  site,
}) => {
  await open(page, await scrambled(site));
  await button(page, "Show solution").click();
  await button(page, "Find shorter").click();
  const first = await field(page, "Moves").inputValue();
  await expect(page.getByText(/Getting ready/)).toBeVisible();
  await button(page, "Cancel").click();
  await button(page, "Find shorter").click();
  await expect(page.getByText(/Looking for fewer/)).toBeVisible({ timeout: 90_000 });
  const offer = page.getByRole("button", { name: /^Switch to/ });
  await expect(offer).toBeVisible();
  await expect(field(page, "Moves")).toHaveValue(first);
  await offer.click();
  const shorter = await field(page, "Moves").inputValue();
  expect(qt.countMoves(shorter).htm).toBeLessThan(qt.countMoves(first).htm);
  expect(
    qt
      .cube(3)
      .apply(`${await qt.scramble({ seed: 4 })} ${shorter}`)
      .isSolved(),
  ).toBe(true);

  await open(page, await scrambled(site));
  await button(page, "Show solution").click();
  await button(page, "Find shorter").waitFor();
  await page.evaluate(() =>
    new MutationObserver(
      () => (window.hasBuilt ||= /Getting ready/.test(document.body.textContent)),
    ).observe(document.body, { subtree: true, childList: true, characterData: true }),
  );
  await button(page, "Find shorter").click();
  await expect(page.getByText(/Looking for fewer/)).toBeVisible();
  expect(await page.evaluate(() => window.hasBuilt)).toBe(false);
});

test("with too little memory, the start-up tables go on serving", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.Worker = undefined;
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
      if (pages > 800) throw new RangeError("out of memory");
      return grow.call(this, pages);
    };
  });
  await open(page, await scrambled(site));
  await button(page, "Show solution").click();
  await button(page, "Find shorter").click();
  await expect(page.getByText(/too little memory/)).toBeVisible();
  await expect(page.getByText(/Looking for fewer/)).toBeVisible();
});

test("a pattern is reached from any cube, and a shortest solution can be proven", async ({
  page,
  site,
}) => {
  await open(page, `${site}?setup=R+U+F'+L2`);
  await page.getByText("Patterns", { exact: true }).click();
  await button(page, "Six spots").click();
  await expectShown(page, after("U D' R L' F B' U D'"));
  await page.getByText("Prove the shortest").click();
  await expect(page.getByText(/proving a random cube takes about/)).toBeVisible();
  await button(page, "Start the proof").click();
  await expect(page.getByText("Found a shorter solution: 10 moves, the fewest")).toBeVisible();
  await button(page, "Play the shorter one").click();
  await expect(page.getByText("Six spots in 10 moves, the fewest possible")).toBeVisible();
});
