import { after, button, expect, expectSolved, keptFiles, open, qt, test } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });

const fewest = (site, scramble) =>
  `${site}?${new URLSearchParams({ workspace: "lab", tool: "fewest", setup: scramble })}`;
const listOf = (page) => page.getByRole("list", { name: "Shortest solutions" }).locator("code");

test("one button lists every shortest solution, and only then is the prover fetched", async ({
  page,
  site,
}) => {
  const scramble = "R U R' U' R' F R2 U' R' U' R U R' F' U'";
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page, fewest(site, scramble));
  await page.evaluate(() => navigator.serviceWorker.ready);
  expect(fetched.join() + (await keptFiles(page))).not.toContain("prover");

  await button(page, "Find all shortest solutions").click();
  await expect(page.getByText(/^Proven: it takes 10 moves\. These are all \d+/)).toBeVisible();
  const expected = [];
  for await (const { alg } of qt.search(after(scramble))) expected.push(alg);
  await expect(listOf(page)).toHaveText(expected);
  expect(fetched.join()).toContain("prover");

  await page.reload();
  await expect(listOf(page)).toHaveText(expected);
  await listOf(page).first().click();
  await expectSolved(page);
});

test("a long proof tells how far it is, and its table is kept until Settings removes it", async ({
  page,
  site,
}) => {
  test.slow();
  await open(page, fewest(site, "F U' F2 D' B U R' F' L D' R' U' L U B' D2 R' F U2 D2"));
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.reload();
  await expect(page.getByText(/The table is built once/)).toBeVisible();
  await button(page, "Find all shortest solutions").click();
  await expect(page.getByText("Best so far")).toBeVisible();
  await expect(
    page.getByText(/No solution in 16 or fewer\. Trying all of 17 moves takes about \d+ seconds/),
  ).toBeVisible({ timeout: 120_000 });
  await button(page, "Cancel").click();
  await expect(page.getByText(/No solution has fewer than 17 moves/)).toBeVisible();
  await expect(page.getByText("Best so far")).toBeVisible();

  await page.reload();
  await expect(page.getByLabel("Table").locator("option:checked")).toHaveText("236 MB, stored");
  await button(page, "Settings").click();
  await button(page, "Remove Proofs: 236 MB").click();
  await expect(page.getByText("None is stored in this browser.")).toBeVisible();
  await button(page, "Close").click();
  await expect(page.getByText(/The table is built once/)).toBeVisible();
});
