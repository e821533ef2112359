import { expect, test } from "vitest";
import { qt, randomCube, seeded } from "./helpers.js";

const hold = { top: "blue", right: "orange" };
const has = async (generators, cube, options) =>
  (await qt.group(generators, { cube, asHeld: true, ...options })).contains;
const reread = (cube, format = "colors") => qt.parseCube(cube.toString(format));

test.each([2, 3, 4, 5])(
  "generators are turns of the cube as it is held, on size %i",
  async (size) => {
    for (const scheme of ["western", "japanese", "YRGOBW"]) {
      const solved = qt.cube(size, { scheme }).apply("x y");
      const cube = solved.apply("R U2 R'");
      for (const each of [cube, reread(cube), reread(cube, "facelets")]) {
        expect(await has(["R", "U"], each)).toBe(true);
        expect(await has(["R", "L"], each)).toBe(false);
      }
    }
    const turned = qt.cube(size).heldAs(hold).apply("R");
    expect(await has(["R", "U"], turned)).toBe(true);
    // On the 2×2×2, R is L and a rotation.
    expect(await has(["L"], turned)).toBe(size === 2);
  },
);

test("without asHeld, the generators are turns in the first hold", async () => {
  const cube = qt.cube(3).heldAs(hold).apply("R");
  expect((await qt.group(["L"], { cube })).contains).toBe(true);
  expect((await qt.group(["R", "U"], { cube, hold })).contains).toBe(false);
});

test.each([
  [4, ["Rw", "U"]],
  [5, ["2R", "U", "M"]],
  [6, ["Rw", "3Uw"]],
  [7, ["2R", "3U", "2F2"]],
])("a size %i read from text is judged by its colors", async (size, generators) => {
  const random = seeded(size);
  const pick = () => generators[random(generators.length)];
  const cube = qt
    .cube(size)
    .heldAs(hold)
    .apply(Array.from({ length: 80 }, pick).join(" "));
  expect(await has(generators, reread(cube))).toBe(true);
  expect(await has(generators, reread(cube.apply("F")))).toBe(false);
  expect(await has(generators, await randomCube("outside", size))).toBe(false);
});

test.each([3, 4])("with a hold, the generators are performed in it, on size %i", async (size) => {
  const cube = reread(qt.cube(size).apply("R U'", { hold }));
  expect(await has(["R", "U"], cube, { hold })).toBe(true);
  expect(await has(["R", "U"], cube)).toBe(false);
  expect(await has(["L", "B"], cube, { hold })).toBe(false);
  expect(await has(["2R", "U"], qt.cube(size).apply("2R U", { hold }), { hold })).toBe(true);
  await expect(has(["R"], cube, { hold: { top: "blue" } })).rejects.toMatchObject({
    code: "bad-hold",
  });
});

test("color moves turn the faces of those colors", async () => {
  const cube = qt
    .cube(3, { scheme: "japanese" })
    .apply("z y")
    .apply("blue double", { dialect: "colors" });
  expect(await has(["blue clockwise"], cube, { dialect: "colors" })).toBe(true);
  expect(await has(["yellow clockwise"], cube, { dialect: "colors" })).toBe(false);
});
