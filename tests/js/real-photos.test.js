import { describe, expect, test } from "vitest";
import { carelessCopies } from "../../bench/pictures/copies.js";
import { isSameCube, patternOf, photoSets } from "../../bench/pictures/photo-sets.js";
import { hasOutside, qt } from "./helpers.js";

describe.skipIf(!hasOutside)("photos of real cubes", async () => {
  const sets = await photoSets();

  test("are of every size", () => {
    expect(new Set(sets.map(({ size }) => size))).toEqual(new Set([2, 3, 4, 5, 6, 7]));
  });

  test.each(sets)("$name is read as it is", async ({ photos, state }) => {
    const read = await qt.readPictures(photos);
    expect(patternOf(read.state)).toBe(patternOf(state));
    const namesColors = !state.includes("U");
    if (namesColors) expect(read.state).toBe(state);
  });

  test.each(sets)("$name is read tilted, turned and shuffled", async ({ photos, state, size }) => {
    const read = await qt.readPictures(carelessCopies(photos, size, 1000 + size));
    expect(isSameCube(qt, read.state, state)).toBe(true);
  });
});
