import { expect, test } from "vitest";
import { cases, errorOf, qt, randomCube } from "./helpers.js";

const { solvable, unsolvable } = cases("states");

test.each(solvable)("solves $name", async ({ state, shortest }) => {
  expect(qt.check(state)).toEqual({ solvable: true, problems: [], repairs: [] });
  const { alg, length } = await qt.solve(state);
  expect(qt.parseCube(state).apply(alg).isSolved()).toBe(true);
  expect(length).toBe(shortest ?? Math.min(length, 20));
});

test.each(unsolvable)("refuses $name", async ({ state, code }) => {
  const { solvable: verdict, problems } = qt.check(state);
  expect([verdict, problems[0].code]).toEqual([false, code]);
  expect(problems[0].stickers.length > 0).toBe(code !== "length");
  await expect(qt.solve(state)).rejects.toMatchObject({ code: "unsolvable", problems });
});

test("check points at the stickers", () => {
  const stickersOf = (name) =>
    qt.check(unsolvable.find((each) => each.name === name).state).problems[0].stickers;
  expect(stickersOf("flipped edge")).toEqual([7, 19]);
  expect(stickersOf("one sticker miscolored")).toEqual([0]);
});

test("check knows centers and duplicates", () => {
  const changed = (changes) => Object.assign([...qt.cube(3).toString()], changes).join("");
  expect(qt.check(changed({ 4: "R", 9: "U" })).problems[0].code).toBe("centers");
  expect(qt.check(changed({ 19: "R", 16: "F" })).problems[0].code).toBe("duplicate-piece");
  expect(qt.check(changed({ 3: "X" })).problems[0]).toMatchObject({
    code: "color-count",
    stickers: [3],
  });
});

test("a state is read however it is spelled", async () => {
  const cube = (await randomCube("spelling")).apply("x y");
  const colors = cube.toString("colors");
  const squares = { W: "⬜️", R: "🟥", G: "🟩", Y: "🟨", O: "🟧", B: "🟦" };
  for (const text of [
    colors.toLowerCase(),
    [...colors].join(", "),
    `\ufeff"${colors.match(/.{9}/g).join("/")}"\r\n`,
    JSON.stringify([...colors]),
    cube.toString("net"),
    cube.toString("net").replaceAll("      ", ". . . ").replaceAll("\n", "\r\n\r\n"),
    colors.replace(/./g, (letter) => squares[letter]),
  ]) {
    expect(qt.parseCube(text).toString("colors"), text).toBe(colors);
  }
  expect(
    qt.parseCube(colors.replace(/./g, (letter) => "+-*#@!"["WRGYOB".indexOf(letter)])).toString(),
  ).toBe(cube.toString());
});

test("a cube keeps its scheme", () => {
  const { state } = solvable.find(({ name }) => name.startsWith("Japanese"));
  expect(qt.parseCube(state).toString("colors")).toBe(state.toUpperCase());
  expect(qt.parseCube(state).scheme).toMatchObject({ top: "white", bottom: "blue" });
});

test("a cube is an immutable value that knows its pieces", () => {
  const solved = qt.cube(3);
  const turned = solved.apply("R");
  expect([solved.isSolved(), turned.isSolved(), Object.isFrozen(turned.stickers)]).toEqual([
    true,
    false,
    true,
  ]);
  expect(turned.pieceAt("UR")).toEqual({
    place: "UR",
    name: "FR",
    colors: ["green", "red"],
    stickers: [5, 10],
  });
  expect(
    turned
      .neighbors("URF")
      .map(({ place }) => place)
      .sort(),
  ).toEqual(["FR", "UF", "UR"]);
  expect([
    turned.apply("y").equals(turned),
    turned.apply("y").equals(turned, { anyHold: true }),
  ]).toEqual([false, true]);
  expect(errorOf(() => qt.parseCube("UUU")).message).toMatch(/3 stickers/);
});

const orderings = (letters) =>
  letters.length < 2
    ? [letters]
    : [...letters].flatMap((first) =>
        orderings(letters.replace(first, "")).map((rest) => first + rest),
      );

test.each([2, 3])(
  "size %i survives its JSON and is its own target, in every scheme",
  async (size) => {
    for (const alg of [
      "",
      "U",
      "R2 L2 U2 D2 F2 B2",
      await qt.scramble({ size, seed: "schemes" }),
    ]) {
      for (const scheme of orderings("WRGYOB")) {
        const cube = qt.cube(size, { scheme }).apply(alg);
        const text = JSON.parse(JSON.stringify(cube));
        expect(qt.parseCube(text).colors, text).toEqual(cube.colors);
        expect((await qt.solve(cube, { target: cube })).alg, text).toBe("");
        expect((await qt.solve(text, { target: text })).alg, text).toBe("");
      }
    }
  },
);

test("centers that read YRGOBW are told from the ece462 format", async () => {
  const odd = qt.cube(3, { scheme: "YRGOBW" });
  const scrambled = odd.apply(await qt.scramble({ seed: 1 }));
  expect(scrambled.toString("colors")).toMatch(/^[WRGYOB]{54}$/);
  expect(odd.face("U", "colors").grid[1]).toEqual(["Y", "Y", "Y"]);
  const flipped = [...scrambled.toString("colors")];
  [flipped[7], flipped[19]] = [flipped[19], flipped[7]];
  const broken = qt.parseCube(flipped.join(""), { format: "colors" });
  expect(qt.check(broken.toJSON()).problems[0].code).toBe("flipped-edge");

  for (const cube of [qt.cube(3), qt.cube(3).apply("U"), await randomCube("ece462")]) {
    const state = cube.toString("ece462");
    for (const text of [state, state.toLowerCase()])
      expect(qt.parseCube(text).equals(cube, { anyHold: true })).toBe(true);
  }
});

test("check tells a bad format from a bad length", () => {
  const codeOf = (...args) => qt.check(...args).problems[0].code;
  const state = String(qt.cube(3));
  expect([codeOf(state, { format: "json" }), codeOf(state, { format: 3 })]).toEqual([
    "format",
    "format",
  ]);
  expect([codeOf("UUU", { format: "net" }), codeOf("’".repeat(2 ** 19))]).toEqual([
    "length",
    "length",
  ]);
});
