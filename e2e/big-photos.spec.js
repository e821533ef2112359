import { existsSync, readFileSync } from "node:fs";
import { button, expect, field, open, test } from "./fixtures.js";
import { choose, entered } from "./scanning.js";

/** Equal for two states exactly if the same stickers share a color. */
const pattern = (state) => [...state].map((symbol) => state.indexOf(symbol));

test.use({ reducedMotion: "reduce" });

for (const folder of ["photos", "photos-big"]) {
  test(`the site finds the size and the colors in real ${folder}`, async ({ page, site }) => {
    const photos = `../shared/outside/${folder}`;
    test.skip(!existsSync(photos), "The photos are not beside the checkout.");
    await open(page, `${site}#workspace=solve`);
    for (const { name, state } of JSON.parse(readFileSync(`${photos}/expected.json`, "utf8"))
      .cubes) {
      await choose(page, "Photos");
      await field(page, "Choose photos").setInputFiles(
        [..."BDFLRU"].map((face) => `${photos}/${name}-${face}.jpg`),
      );
      await button(page, "Read the colors").click();
      await expect(page.locator(".face-grid")).toBeVisible();
      const read = await entered(page);
      // The big cubes' labels tell only which stickers are alike.
      if (folder === "photos") expect(read, name).toBe(state);
      else expect(pattern(read), name).toEqual(pattern(state));
    }
  });
}
