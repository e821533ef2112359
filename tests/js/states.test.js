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

test("check knows centers and duplicates, and how little it knows of big cubes", () => {
  const changed = (changes) => Object.assign([...qt.cube(3).toString()], changes).join("");
  expect(qt.check(changed({ 4: "R", 9: "U" })).problems[0].code).toBe("centers");
  expect(qt.check(changed({ 19: "R", 16: "F" })).problems[0].code).toBe("duplicate-piece");
  expect(qt.check(changed({ 3: "X" })).problems[0]).toMatchObject({
    code: "color-count",
    stickers: [3],
  });
  expect(qt.check(qt.cube(5).toString()).solvable).toBe(null);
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
