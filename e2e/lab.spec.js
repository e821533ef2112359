import { readFileSync } from "node:fs";
import { camerasOf } from "../web/picture/camera.ts";
import { defaultViewpoint } from "../web/picture/scene.ts";
import {
  after,
  button,
  cubeOf,
  expect,
  expectShown,
  field,
  open,
  pixelOf,
  test,
} from "./fixtures.js";

const fact = (page, name) =>
  page
    .locator(".facts > div", { has: page.getByText(name, { exact: true }) })
    .locator("dd")
    .first();
test.use({ reducedMotion: "reduce" });

test("a sequence is analyzed as I type, drawn with arrows, and raised to powers", async ({
  page,
  site,
}) => {
  await open(page, `${site}#workspace=lab&dialect=lowercase-inverse`);
  await field(page, "Sequence").pressSequentially("RUru");
  await expect(fact(page, "Pieces")).toHaveText("(URF RDF)+ (ULB RUB)- (UR UB FR)");
  await expect(cubeOf(page).locator("svg path")).toHaveCount(7 * 4);
  await button(page, "Higher power").click();
  await expect(fact(page, "Power 2")).toContainText("(URF)+");
  await expectShown(page, after("(R U R' U')2"));
  await field(page, "Compare with").fill("URur");
  await expect(page.getByText("They are not equal, and they commute.")).toBeVisible();
});

test("the builder plays part by part, and the finder takes tapped stickers", async ({
  page,
  site,
}) => {
  await open(page, `${site}#workspace=lab&tool=builder`);
  await expect(fact(page, "A and B share")).toHaveText("URF");
  for (const [part, moves] of [
    ["A", "R' D R"],
    ["B", "R' D R U"],
    ["undo A", "[R' D R: U]"],
  ]) {
    await button(page, `Play ${part}`).click();
    await expectShown(page, after(moves));
  }
  await page.getByRole("link", { name: "Finder" }).click();
  await expect(page.getByRole("button", { name: /8 moves/ }).first()).toBeVisible();
  const { x, y, width, height } = await cubeOf(page).locator("[part=stage]").boundingBox();
  const [left, top] = camerasOf(
    { view: "front-back", viewpoint: defaultViewpoint },
    { width, height },
  )[0].project([0, 0.67, 1]);
  await page.mouse.click(x + left, y + top);
  await expect(page.getByLabel(/Tap 3 stickers/)).toHaveValue("FU");
});

test("macros are added, played in a hold, exported, imported, and shared between tabs", async ({
  page,
  site,
  context,
}) => {
  const other = await context.newPage();
  for (const [tab, name] of [
    [page, "<b>mine</b>"],
    [other, "theirs"],
  ]) {
    await open(tab, `${site}#workspace=lab&tool=macros`);
    await field(tab, "New macro's moves").fill("R U");
    await field(tab, "Macro's name").fill(name);
  }
  for (const tab of [other, page]) await button(tab, "Save as a macro").click();
  await other.close();
  await page.reload();
  await expect(button(page, "Play theirs")).toBeVisible();
  await field(page, "Color on top").selectOption("green");
  await button(page, "Play <b>mine</b>").click();
  await expectShown(page, after("x R U"));
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  await button(page, "Delete theirs").click();
  await field(page, "Import").setInputFiles({
    name: "macros.json",
    mimeType: "application/json",
    buffer: readFileSync(await file.path()),
  });
  await expect(page.getByRole("button", { name: /^Delete/ })).toHaveCount(2);
});

test("groups, tables and the calculator", async ({ page, site }) => {
  await open(page, `${site}#workspace=lab&tool=groups&generators=R,[R,U],U&alg=R`);
  await expect(fact(page, "Order")).toHaveText("73,483,200");
  await expect(fact(page, "Has this cube")).toHaveText("yes");
  await page.keyboard.press("f");
  await expect(fact(page, "Has this cube")).toHaveText("no");
  await expect(page.locator(".cayley td")).toHaveCount(36);
  await expect(fact(page, "Product")).toHaveText("(1 5)(2 4)");
});

test("hands change the invariants, and turns do not", async ({ page, site }) => {
  await open(page, `${site}#workspace=lab&tool=twelve`);
  const { x, y } = await pixelOf(page, [0.67, 0.67, 1]);
  await page.mouse.click(x, y);
  await button(page, "UF").click();
  await page.getByRole("radio", { name: "Swap two" }).check();
  for (const name of ["UF", "UR", "R", "F"]) await button(page, name).click();
  await expect(page.locator(".facts dd")).toHaveText(["1 modulo 3", "1 modulo 2", "differ", "no"]);
});

test("every link of the teacher's page opens its example", async ({ page, site }) => {
  const links = [
    ...readFileSync("docs/group-theory.md", "utf8").matchAll(
      /\*\*([^*]+)\*\*[^[*]*\[[^\]]+\]\(<?[^#\s]*(#\S+?)>?\)[.,]\s/g,
    ),
  ];
  expect(links.length).toBeGreaterThan(6);
  await open(page, site);
  for (const [, claim, fragment] of links) {
    await page.goto(site + fragment);
    await expect(page.locator(".panel")).toContainText(claim);
  }
});
