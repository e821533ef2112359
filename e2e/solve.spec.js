import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { chromiumArgs, findChromium } from "../scripts/lib/browser.js";
import {
  after,
  button,
  cubeOf,
  drag,
  expect,
  expectDrawn,
  expectShown,
  expectSolved,
  field,
  open,
  pixelOf,
  qt,
  shown,
  test,
} from "./fixtures.js";
import { HandCube } from "./hand-cube.js";

const sides = ["top", "right", "front", "bottom", "left", "back"];
const entered = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("quarterturn.entry"))?.data.stickers);
const choose = (page, name) => page.getByRole("radio", { name }).check();

function scrambledByHand(size) {
  const cube = new HandCube(size);
  for (let i = 1; i < 40; i++) cube.turn(sides[(i * i + (i >> 2)) % 6], 1 + (i % 3));
  return cube;
}

/** Does what the page says, by its words alone. */
async function follow(page, cube, atStep = () => undefined) {
  await button(page, "Solve this cube").click();
  await button(page, "Start").click();
  for (let step = 1; await button(page, "Next").isVisible(); step++) {
    await expect(page.locator(".count")).toContainText(`${step} of`);
    await atStep(step);
    const [, face, way] = /Turn the (\w+) face (.+)/.exec(
      await page.locator(".instruction").innerText(),
    );
    cube.turn(face, { clockwise: 1, "a half turn": 2, counterclockwise: 3 }[way]);
    await (step % 2 ? button(page, "Next").click() : page.keyboard.press("ArrowRight"));
  }
  await expect(page.getByText("Solved. Well done!")).toBeVisible();
  expect(cube.isSolved()).toBe(true);
  await expectSolved(page);
}

test.describe("at phone size", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: "reduce" });
  test.beforeEach(({ page, site }) => open(page, `${site}#workspace=solve`));

  test("paint with one mistake, accept the repair, follow the words, end solved", async ({
    page,
  }) => {
    const cube = scrambledByHand(3);
    await expect(button(page, "Next face")).toBeInViewport({ ratio: 1 });
    for (let face = 0; face < 6; face++) {
      const [, toward, above] = /Hold\s+(\w+) toward you,\s+(\w+) on top/.exec(
        await page.locator(".holding").innerText(),
      );
      const colors = cube.look(toward, above);
      if (face === 1) colors[2] = colors[2] === "red" ? "orange" : "red";
      for (const color of new Set(colors)) {
        await page.getByRole("radio", { name: new RegExp(`^${color}`, "i") }).tap();
        for (const [cell, each] of colors.entries())
          if (each === color) await page.locator(".face-grid button").nth(cell).tap();
      }
      await button(page, "Next face").tap();
      if (face === 2) await page.reload();
    }
    await expect(page.getByText(/Each of six colors needs 9 stickers/)).toBeVisible();
    await page.getByRole("button", { name: /top right sticker of the right face is/ }).tap();
    await follow(page, cube, async (step) => {
      if (step === 3) await page.reload();
      if (step !== 5) return;
      await page.getByText("Hold it another way").tap();
      await field(page, "Color on top").selectOption("orange");
      await field(page, "Color on top").blur();
      await expect
        .poll(() => cubeOf(page).evaluate((element) => element.cube.hold.top))
        .toBe("orange");
    });
  });

  test("a pocket cube is typed in, and its steps name sides", async ({ page }) => {
    const cube = scrambledByHand(2);
    await field(page, "Size").selectOption("2");
    await page.locator(".face-grid button").first().focus();
    for (const view of [
      "front top",
      "right top",
      "back top",
      "left top",
      "top back",
      "bottom front",
    ]) {
      await page.keyboard.type(
        cube
          .look(...view.split(" "))
          .map((color) => color[0])
          .join(""),
      );
    }
    await follow(page, cube);
  });
});

test("stickers are painted on the 3D cube and the net, forced ones fill in, and undo works", async ({
  page,
  site,
}) => {
  await open(page, `${site}#workspace=solve`);
  for (const [color, point] of [
    ["Green", [0.67, 0.67, 1]],
    ["White", [0.67, 1, 0.67]],
  ]) {
    await choose(page, new RegExp(`^${color}`));
    const { x, y } = await pixelOf(page, point);
    await page.mouse.click(x, y);
    await button(page, "Previous face").click();
    await button(page, "Next face").click();
    await expect(page.locator(".holding")).toContainText(color === "Green" ? "front" : "top");
  }
  await expect(page.getByRole("radio", { name: "Red: 7 left" })).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByRole("radio", { name: "Red: 8 left" })).toBeVisible();
  const net = page.locator("quarter-turn.net");
  await net.click({ position: { x: 20, y: (await net.boundingBox()).height / 2 } });
  expect((await entered(page))[39]).toBe("W");
});

test("a twisted corner is not blamed on one piece; a solution has an arrow, a replay and a printout", async ({
  page,
  site,
}) => {
  await open(page, `${site}#workspace=solve`);
  await page.getByText("Paste, or start again").click();
  await field(page, "Colors as text").fill(
    "ORWOWGWYWBOBYBRBBGRGRRRBRYRYOYRYWYWWGBGGGBOYGOWYGOWOOB",
  );
  await expect(page.getByText(/no single piece can be blamed.*by hand/)).toBeVisible();
  await field(page, "Colors as text").fill(after("F U"));
  await button(page, "Solve this cube").click();
  await button(page, "Start").click();
  await expect(cubeOf(page).locator("svg path")).toHaveCount(8);
  await page.keyboard.press("r");
  await expect.poll(() => shown(page), { intervals: [30] }).toBe(after("F"));
  await expectShown(page, after("F U"));
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("listitem")).toHaveText([
    /white face counterclockwise/,
    /green face counterclockwise/,
  ]);
  await expect(button(page, "Next")).toBeHidden();
});

test("without a camera, the other ways are offered", async ({ page, site }) => {
  await open(page, `${site}#workspace=solve`);
  await choose(page, "Camera");
  await button(page, "Use photos").click();
  await field(page, "Choose photos").setInputFiles({
    name: "notes.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("hello"),
  });
  await expect(page.getByText("notes.txt is not a picture")).toBeVisible();
});

/** One frame of raw video, showing a face in the middle. */
function videoOfFace(letters) {
  const [width, height] = [320, 240];
  const yuv = {
    W: [225, 128, 128],
    R: [80, 105, 205],
    G: [115, 115, 70],
    Y: [200, 45, 148],
    O: [150, 60, 190],
    B: [80, 195, 92],
  };
  const plane = (channel, step) =>
    Buffer.from(
      Array.from({ length: (width * height) / step ** 2 }, (_, i) => {
        const [column, row] = [
          ((i % (width / step)) * step - 83) / 51.2,
          (Math.floor(i / (width / step)) * step - 43) / 51.2,
        ];
        const isSticker = [column, row].every(
          (at) => at > 0 && at < 3 && Math.abs((at % 1) - 0.5) < 0.43,
        );
        return (
          isSticker ? yuv[letters[Math.floor(row) * 3 + Math.floor(column)]] : [25, 128, 128]
        )[channel];
      }),
    );
  return Buffer.concat([
    Buffer.from(`YUV4MPEG2 W${width} H${height} F10:1 Ip A1:1 C420\nFRAME\n`),
    plane(0, 1),
    plane(1, 2),
    plane(2, 2),
  ]);
}

test("the camera scans a cube, through a fake video device", async ({
  playwright,
  site,
}, testInfo) => {
  const [file, state] = [testInfo.outputPath("face.y4m"), after("R U2 F' L D B2 R' F")];
  const show = (face) => writeFileSync(file, videoOfFace(state.slice(9 * face, 9 * face + 9)));
  show(2);
  const fakes = [
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${file}`,
  ];
  const browser = await playwright.chromium.launch({
    executablePath: findChromium(),
    args: [...chromiumArgs, ...fakes],
  });
  const page = await browser.newPage();
  await open(page, `${site}#workspace=solve`);
  for (const face of [2, 1, 5, 4, 0, 3]) {
    // The device reads its file when it is opened, so it is closed between faces.
    await choose(page, "Photos");
    show(face);
    await page.waitForTimeout(300);
    await choose(page, "Camera");
    await page.waitForFunction(() => document.querySelector("video")?.currentTime > 0);
    await button(page, "Capture").click();
  }
  await button(page, "Read the colors").click();
  await expect.poll(() => entered(page)).toBe(state);
  await browser.close();
});

const photos = "../shared/outside/photos";

test("real photos are read right, and the grid can be dragged", async ({ page, site }) => {
  test.skip(!existsSync(photos), "The photos are not beside the checkout.");
  await open(page, `${site}#workspace=solve`);
  for (const { name, state } of JSON.parse(readFileSync(`${photos}/expected.json`, "utf8")).cubes) {
    await field(page, "Size").selectOption(state.length === 24 ? "2" : "3");
    await choose(page, "Photos");
    await field(page, "Choose photos").setInputFiles(
      [..."BDFLRU"].map((face) => `${photos}/${name}-${face}.jpg`),
    );
    await expect(button(page, "Read the colors")).toBeVisible();
    const box = await page.locator(".movable").boundingBox();
    await drag(page, { x: box.x + 20, y: box.y + 20 }, { x: box.x + 23, y: box.y + 20 });
    expect((await page.locator(".movable").boundingBox()).x).toBeCloseTo(box.x + 3, 0);
    await button(page, "Read the colors").click();
    await expect.poll(() => entered(page), { message: name, timeout: 5000 }).toBe(state);
  }
});

test("Learn walks through the stages, and dims what does not matter yet", async ({
  page,
  site,
}) => {
  await open(page, `${site}#workspace=learn&setup=F`);
  await expect(page.getByRole("heading", { name: "White and green edge" })).toBeVisible();
  await button(page, "Show me").click();
  await expectShown(page, after(""));
  await expectDrawn(page, `?W?WWW?W?${"?R??R????"}${"?G??G????"}${"?".repeat(27)}`);
  await button(page, "New scramble").click();
  await page
    .getByRole("button", { name: /^Place edges|^Place corners/, disabled: false })
    .last()
    .click();
  while (await button(page, "Next").isEnabled()) await button(page, "Next").click();
  await expectSolved(page);
});

test("in practice a hint goes on from wherever I am, to the end", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, `${site}#workspace=learn&setup=z2+R+U2+R'+U'+R+U'+R'`);
  await choose(page, "Practice");
  await button(page, "U").click();
  const helper = page.getByRole("button", { name: /^Hint$|for me$/ });
  for (let presses = 0; await helper.isEnabled(); presses++) {
    expect(presses).toBeLessThan(25);
    await helper.click();
    await expect(page.getByRole("progressbar")).toBeHidden();
  }
  await expectSolved(page);
  expect(qt.parseCube(await shown(page)).hold.top).toBe("yellow");
});
