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

  test.each(sets)("$name is read tilted, turned and shuffled", async (set) => {
    const { state, alternatives } = await qt.readPictures(
      carelessCopies(set.photos, set.size, 1000 + set.size),
    );
    // That cube's faces make a second solvable cube, with four turned by half and two by a quarter.
    expect(alternatives).toHaveLength(set.name === "cube5-dark" ? 1 : 0);
    expect([state, ...alternatives].filter((read) => isSameCube(qt, read, set.state))).toHaveLength(
      1,
    );
  });
});
