import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { load } from "quarterturn";
import { guessGrid, readCells } from "../web/app/solve/scan/grid.ts";

const photos = "../shared/outside/photos-big";

/** The browser only decodes and scales the photo, as it does for the site. */
async function pictureOf(page, file, height) {
  const { width, pixels } = await page.evaluate(
    async ([jpeg, height]) => {
      const bytes = Uint8Array.from(atob(jpeg), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const width = Math.ceil((image.width * height) / image.height);
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = canvas.getContext("2d", { willReadFrequently: true });
      context.imageSmoothingQuality = "high";
      context.drawImage(image, 0, 0, width, height);
      const { data } = context.getImageData(0, 0, width, height);
      return { width, pixels: data.join() };
    },
    [readFileSync(file, "base64"), height],
  );
  return { data: pixels.split(",").map(Number), width, height };
}

/** Equal for two states exactly if the same stickers share a color. */
const pattern = (state) => [...state].map((symbol) => state.indexOf(symbol));

test("real photos of big cubes are read right", async ({ page }) => {
  test.skip(!existsSync(photos), "The photos are not beside the checkout.");
  test.slow();
  const qt = await load();
  for (const { name, state } of JSON.parse(readFileSync(`${photos}/expected.json`, "utf8")).cubes) {
    const size = Math.sqrt(state.length / 6);
    const readings = [];
    for (const face of "URFDLB") {
      const file = `${photos}/${name}-${face}.jpg`;
      const { x, y, side } = guessGrid(await pictureOf(page, file, 120), size);
      const grid = { x: 4 * x, y: 4 * y, side: 4 * side };
      readings.push(...readCells(await pictureOf(page, file, 480), grid, size));
    }
    expect(pattern((await qt.resolveColors(readings)).state), name).toEqual(pattern(state));
  }
  qt.dispose();
});
