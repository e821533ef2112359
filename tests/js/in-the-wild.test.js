// Notation and states as sheets, write-ups and other programs have them.

import { describe, expect, test } from "vitest";
import { cases, errorOf, qt, randomCube, run } from "./helpers.js";

const { accept, refuse, needsFormat, states } = cases("in-the-wild");
const effectOf = (text, { size, dialect } = {}) => qt.cube(size).apply(text, { dialect }).stickers;

describe("moves", () => {
  const more = [
    ["F\nR U: D\nL", "F R U D U' R' L"],
    ["U: R': [E, R2] // UB", "U R' E R2 E' R2 R U'"],
    ["(R: U) F", "R U R' F"],
    ["DR:[U, L],\nF", "D R U L U' L' R' D' F"],
    ["[U: R: F, D]", "U R F D F' D' R' U'"],
    ["D: [R U/F]", "D R U F R U R U F' R U D'"],
    ["[M2: U/M']2", "(M2 U M' U2 M U M2)2"],
    ["[l2] [ d' ] [b]2 [f]'", "x2 y z2 z'"],
    ["[r U] [R] (r)", "Rw U R Rw"],
    ["[r] U", "x U", { size: 5, dialect: "lowercase-slice" }],
    ["[r] U", "R' U", { dialect: "lowercase-inverse" }],
    ["Lv2 Dv Fv' R", "x2 y' z' R", { size: 2 }],
    ["1) R 12) U\n3: F", "R U F"],
    ["R@1:02.5 U'@300ms F2@7", "R U' F2"],
    ["R U (8-3/25)", "R U"],
    ["E S'", "e s'", { size: 4 }],
    ["RUs RmU R s", "R U S R M U R S"],
    ["r2 3r Uu2 rw m2", "2R2 3R Uw2 Rw M2", { size: 7, dialect: "lowercase-slice" }],
    ["(Rr)' m", "Rw' 2-3Lw", { size: 4, dialect: "lowercase-slice" }],
    ["R # U\n# = F D // 2 cancel", "R F D U", { dialect: "niss" }],
    [
      "* = F + D\nR ** U * (B @1)\n+: L\n** = F2\n@1 = D2",
      "R F2 U F L D D2 B'",
      { dialect: "niss" },
    ],
    ["R^(U)(F D)2 [@1] L\n@1 = [R, U]", "R [R, U] L (U F D F D)'", { dialect: "niss" }],
  ].map(([text, means, notation]) => ({ text, means, ...notation }));

  test.each([...accept, ...more])(
    "$text is read, and written back",
    ({ text, means, size, dialect }) => {
      const meant = effectOf(means, { size });
      expect(effectOf(text, { size, dialect })).toEqual(meant);
      for (const to of ["standard", "lowercase-slice", "niss"])
        expect(effectOf(qt.convert(text, { size, dialect, to }), { size, dialect: to })).toEqual(
          meant,
        );
      expect(effectOf(qt.invert(text, { size, dialect }), { size, dialect })).toEqual(
        effectOf(`(${means})'`, { size }),
      );
    },
  );

  test("each dialect is written in its own way", () => {
    expect(qt.convert("2R' M Rw 3U 4L", { size: 5, to: "lowercase-slice" })).toBe("r' m Rw e' r'");
    expect(qt.convert("R (F) U (D)", { dialect: "niss", to: "niss" })).toBe("R U (F D)");
    expect(qt.listMoves("[U'/R]").map(({ move }) => move)).toEqual(["U'", "R", "U2", "R'", "U'"]);
  });

  test("all that Unicode lists as confusable with the apostrophe is a prime", () => {
    const codes =
      "60 B4 2B9 2BB 2BC 2BD 2BE 2C8 2CA 2CB 2F4 374 384 55A 55D 5D9 5F3 7F4 7F5 144A 16CC 1FBD " +
      "1FBF 1FEF 1FFD 1FFE 2018 2019 201B 2032 2035 A78C FF07 FF40 16F51 16F52";
    for (const code of codes.split(" "))
      expect(qt.convert(`R${String.fromCodePoint(parseInt(code, 16))} U`), code).toBe("R' U");
  });

  test.each(refuse)("$text is refused", ({ text, code }) => {
    expect(errorOf(() => effectOf(text)).code).toBe(code);
  });

  const doubling = Array.from({ length: 30 }, (_, i) => `@${i + 1} = @${i + 2} @${i + 2}`).join(
    "\n",
  );
  test.each([
    ["U Rs' F", "standard", "Rs'", /Write R' L for Singmaster's move, or R s' for two/],
    ["(Lm2)", "standard", "Lm2", /Write M2 for Singmaster's move, or L m2 for two/],
    ["F2L: R U R'", "standard", "F2L", /a stage's name, or setup moves/],
    ["U: R2, S", "standard", ",", /ambiguous/],
    ["R U:\nF", "standard", ":", /both sides/],
    ["(R U 2)", "standard", "2", /number with no move/],
    ["R * U", "niss", "*", /needs a line/],
    ["R U\n* = F", "niss", "*", /no place/],
    ["* R\n* = F\n* = D", "niss", "*", /has its moves already/],
    ["* R\n* = F + \n+ = *", "niss", "*", /among its own moves/],
    ["R (U (F))", "niss", "(", /cannot be in other brackets/],
    [`@1\n${doubling}\n@31 = R`, "niss", /^@\d+$/, /at most 100,000/],
    [`${"[".repeat(40)}R${"/U]".repeat(40)}`, "standard", "/", /at most 100,000/],
    ["R:".repeat(100), "standard", ":", /at most 64 deep/],
  ])("the fault in %j is pointed at", (text, dialect, place, cause) => {
    const { start, end, message } = errorOf(() => effectOf(text, { dialect }));
    expect(message).toMatch(cause);
    expect(text.slice(start, end)).toEqual(
      typeof place === "string" ? place : expect.stringMatching(place),
    );
  });
});

describe("generators in angle brackets", () => {
  test.each(["<R,U>", "⟨R, U⟩", ["<R, U>"], ["〈R〉", "U"], "R; U"])("%j", async (generators) => {
    expect(await qt.groupOrder(generators)).toBe(73483200n);
  });

  test("one sequence and several moves must be told apart", async () => {
    expect(await qt.groupOrder("<(R U)>")).toBe(105n);
    expect(await qt.groupOrder("<[R, U]>")).toBe(6n);
    await expect(qt.groupOrder("<RU>")).rejects.toMatchObject({ code: "ambiguous" });
  });

  test("a table's names read back as its elements", () => {
    const { elements } = qt.groupTable(["F: R2", "F: L2"]);
    expect(new Set(elements.map((name) => effectOf(name).join())).size).toBe(4);
    expect(qt.groupTable("<(1 2), (1 2 3)>").elements).toHaveLength(6);
  });

  test("as the faces of a solve", async () => {
    const { alg } = await qt.solve(qt.cube(2).apply("L D"), { faces: "⟨R, U, F⟩" });
    expect(alg).toMatch(/^[RUF2' ]+$/);
  });
});

describe("states", () => {
  test.each(needsFormat)("$text is a cube as $format", async ({ text, format, means }) => {
    const meant = qt.parseCube(means).toString();
    expect(qt.parseCube(text, { format }).toString()).toBe(meant);
    const { solvable, problems, repairs } = qt.check(text);
    expect([solvable, problems[0].code, repairs[0].code]).toEqual([
      false,
      "layout",
      "other-layout",
    ]);
    expect(qt.parseCube(repairs[0].state).toString()).toBe(meant);
    await expect(qt.solve(text)).rejects.toThrow(`(format ${format})`);
    await expect(qt.search(text).next()).rejects.toThrow(`(format ${format})`);
    expect(run(["search", text]).stderr).toContain(`(format ${format})`);
  });

  test.each([2, 3, 4, 5, 6, 7])("other layouts are found on size %i", async (size) => {
    const cube = await randomCube(size, size);
    for (const text of [cube.toString("ulfrbd"), cube.toString("net").replace(/\s/g, "")])
      expect(qt.parseCube(qt.check(text).repairs[0].state).toString()).toBe(cube.toString());
    expect(qt.check(cube.toString("ulfrbd"), { format: "facelets" }).problems[0].code).not.toBe(
      "layout",
    );
  });

  test.each(states)("Reid's string after '$after'", ({ text, after }) => {
    const cube = qt.cube(3).apply(after);
    expect(cube.toString("pieces")).toBe(text);
    for (const typed of [text, text.toLowerCase(), `"${text.replaceAll(" ", '", "')}"\r\n`])
      expect(qt.parseCube(typed).equals(cube)).toBe(true);
  });

  test("a piece string is relative to the centers, and its faults are named", async () => {
    const cube = (await randomCube(1)).apply("x M");
    const text = cube.toString("pieces");
    expect(qt.parseCube(text).toString()).toBe(cube.toString());
    expect(qt.check(text.slice(3)).problems[0].message).toMatch(/has 19 pieces/);
    expect(errorOf(() => qt.parseCube(`UX${text.slice(2)}`))).toMatchObject({ start: 0, end: 2 });
    const { problems, repairs } = qt.check(text[1] + text[0] + text.slice(2));
    expect(problems[0].code).toBe("flipped-edge");
    for (const { state } of repairs)
      expect(qt.check(state, { format: "pieces" }).solvable).toBe(true);
    expect(errorOf(() => qt.cube(4).toString("pieces")).code).toBe("unsupported");
  });
});

describe("readings keyed by number", () => {
  const light = {
    U: [235, 235, 235],
    R: [200, 25, 35],
    F: [20, 160, 70],
    D: [235, 220, 30],
    L: [250, 120, 15],
    B: [20, 70, 200],
  };
  const keyed = (cube) =>
    Object.fromEntries([...cube.toString("ulfrbd")].map((face, i) => [i + 1, light[face]]));

  test.each([2, 3, 4])("are in the order U L F R B D, on size %i", async (size) => {
    const cube = await randomCube(7, size);
    // Such robots sort their keys as text.
    const entries = Object.entries(keyed(cube)).map(([key, rgb]) => `"${key}": [${rgb}]`);
    expect(run(["scan"], `{${entries.sort()}}`).stdout).toBe(`${cube.toString("colors")}\n`);
  });

  test("a missing number is named", () => {
    const readings = keyed(qt.cube(3));
    delete readings[17];
    const { status, stderr } = run(["scan"], JSON.stringify(readings));
    expect([status, stderr]).toEqual([1, expect.stringContaining('must be 17, not "18"')]);
  });
});
