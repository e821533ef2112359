import { describe, expect, test } from "vitest";
import { cases, errorOf, qt } from "./helpers.js";

describe("the standard dialect", () => {
  const { accept, refuse } = cases("notation");

  test.each(accept)("reads $text", ({ text, means, size }) => {
    expect(qt.cube(size).apply(text).stickers).toEqual(qt.cube(size).apply(means).stickers);
  });

  const expected = {
    "R U 2'": ["2", /number with no move/],
    "R Q U": ["Q", /not a move/],
    "(R U": ["(", /never closed/],
    "[R, U, F]": [",", /two parts/],
    "(R U) x3": ["x3", /ambiguous/],
    y3Rw: ["3", /ambiguous/],
    M: ["M", /no middle layer/],
    "5Rw": ["5Rw", /more layers/],
    R99999999999999999999: ["99999999999999999999", /limit/],
  };
  test.each(refuse)("refuses $text", ({ text, size }) => {
    const { start, end, message } = errorOf(() => qt.cube(size).apply(text));
    expect(text.slice(start, end)).toBe(expected[text][0]);
    expect(message).toMatch(expected[text][1]);
  });
});

test.each(cases("macros").macros)("lowercase-inverse reads $name", ({ text, standard }) => {
  expect(qt.convert(text, { dialect: "lowercase-inverse" })).toBe(standard);
  expect(qt.convert(standard, { to: "lowercase-inverse" })).toBe(text);
});

test("sequences can be rewritten and counted", () => {
  expect(qt.invert("R U2 [F, D]")).toBe("[D, F] U2 R'");
  expect(qt.mirror("R U R'")).toBe("L' U' L");
  expect(qt.mirror("R U F", { across: "front" })).toBe("R' U' B'");
  expect(qt.simplify("R U U' (R)2")).toBe("R'");
  expect(qt.countMoves("R2 M y")).toEqual({ htm: 3, qtm: 4, stm: 2, etm: 3 });
  expect(qt.listMoves("[R: u]").at(-1)).toEqual({ move: "R'", start: 1, end: 2 });
});

describe("holds", () => {
  const words = ({ moves }) => moves.map(({ color, turn }) => `${color} ${turn}`);
  const hold = { top: "blue", right: "orange" };

  test.each(cases("holds").holds)(
    "$top on top, $right on the right",
    ({ rotation, "R U2 F'": turns, ...sides }) => {
      const colored = qt.toColorMoves("R U2 F'", { top: sides.top, right: sides.right });
      expect(words(colored)).toEqual(turns);
      expect(colored.hold).toEqual(sides);
      expect(qt.fromColorMoves(colored.moves, { down: sides.bottom, back: sides.back })).toBe(
        "R U2 F'",
      );
      for (const size of [2, 3, 4]) {
        const turned = qt.cube(size).apply(`[${rotation}: R U2 F']`);
        expect(qt.cube(size).apply("R U2 F'", { hold: sides }).stickers).toEqual(turned.stickers);
      }
    },
  );

  test("a slice becomes two face turns and a new hold", () => {
    const colored = qt.toColorMoves("M U", { top: "white", front: "green" });
    expect(words(colored)).toEqual(["red clockwise", "orange counterclockwise", "blue clockwise"]);
    expect(colored.hold.top).toBe("blue");
  });

  test("big cubes' moves carry their layers, also as text", () => {
    const { moves } = qt.toColorMoves("Rw 2U'", hold, { size: 5 });
    expect(moves.map(({ layers }) => layers)).toEqual([
      [1, 2],
      [2, 2],
    ]);
    expect(qt.fromColorMoves(moves, hold)).toBe("Rw 2U'");
    const text = qt.convert("Rw 2U'", { size: 5, hold, to: "colors" });
    expect(qt.convert(text, { size: 5, hold, dialect: "colors" })).toBe("Rw 2U'");
  });

  test("color moves are read as people write them", () => {
    const cube = qt
      .cube(3)
      .apply("Green counter-clockwise, BLUE double\r\nred face clockwise", { dialect: "colors" });
    expect(cube.equals(qt.cube(3).apply("F' B2 R"))).toBe(true);
  });

  test("another scheme has other holds", () => {
    expect(
      qt.toColorMoves("D", { top: "white", front: "green" }, { scheme: "japanese" }).moves[0].color,
    ).toBe("blue");
  });

  test.each([
    [{ top: "blue", right: "blue" }, /same color/],
    [{ top: "blue", right: "green" }, /opposite/],
    [{ top: "blue", right: "pink" }, /"pink" is an unknown color/],
    [{ top: "white", bottom: "yellow" }, /adjacent/],
  ])("refuses %o", (wrong, message) => {
    expect(errorOf(() => qt.toColorMoves("R", wrong))).toMatchObject({
      code: "bad-hold",
      message: expect.stringMatching(message),
    });
  });

  test("even cubes have no color moves", () => {
    expect(errorOf(() => qt.toColorMoves("R", hold, { size: 4 })).code).toBe("no-centers");
  });
});
