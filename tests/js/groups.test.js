import { expect, test } from "vitest";
import { cases, errorOf, qt, randomCube, run } from "./helpers.js";

const { macros, products, subgroups } = cases("macros");

test.each(macros)("analyzes $name", ({ text, cycles, order }) => {
  expect(qt.analyze(text, { dialect: "lowercase-inverse" })).toMatchObject({ cycles, order });
});

test("the rest of an analysis", () => {
  expect(qt.analyze("R' U L U' R U L' U'")).toMatchObject({
    twoRow: [
      ["URF", "LUF", "BRU"],
      ["LUF", "BRU", "URF"],
    ],
    stickerCycles: expect.stringContaining("(urf luf bru)"),
    parity: "even",
  });
  expect(qt.analyze("M")).toMatchObject({ parity: "even", edgeParity: "odd" });
  expect(qt.analyze("y")).toMatchObject({ order: 4, repeatsToSolved: 1 });
  expect(qt.analyze("R U", { size: 4 })).toMatchObject({ order: 420, repeatsToSolved: 105 });
  expect([qt.compare("R L", "L R"), qt.compare("R", "U")]).toEqual([
    { equal: true, commute: true },
    { equal: false, commute: false },
  ]);
  expect(run(["analyze", "R U"]).stdout).toMatch(/^order: 105\ncycles: \(/);
});

test.each(products)("multiplies $product", ({ product, result }) =>
  expect(qt.permutation(product).cycles).toBe(result),
);

test("plain permutations have inverses, powers and orders", () => {
  expect(qt.permutation("(12)(3,4,5)", { power: -2 })).toEqual({
    cycles: "(3 4 5)",
    inverse: "(3 5 4)",
    order: 3,
    parity: "even",
  });
  expect(errorOf(() => qt.permutation("(1 2 1)"))).toMatchObject({ start: 5, end: 6 });
});

test.each(subgroups)("the order of $generators", async ({ generators, order }) =>
  expect(await qt.groupOrder(generators)).toBe(BigInt(order)),
);

test("a group knows whether it is abelian and has a cube, and long work can be canceled", async () => {
  expect(await qt.group(["R", "L"], { cube: qt.cube(3).apply("R2 L' y") })).toEqual({
    order: 16n,
    abelian: true,
    contains: true,
  });
  expect(await qt.group(["R", "U"], { cube: qt.cube(3).apply("F") })).toMatchObject({
    abelian: false,
    contains: false,
  });
  const huge = qt.groupOrder(["R", "2R", "3R", "U", "2U", "3U", "x", "y"], {
    size: 7,
    signal: AbortSignal.timeout(5),
  });
  await expect(huge).rejects.toMatchObject({ code: "aborted" });
});

test("multiplication tables agree with the products", () => {
  const { elements, products: table } = qt.groupTable(["(1 2)", "(1 2 3)"]);
  expect(table.map((row) => row.map((cell) => elements[cell]))).toEqual(
    elements.map((a) => elements.map((b) => qt.permutation(a + b).cycles)),
  );
  const cubes = qt.groupTable(["R2", "U2"]);
  expect([elements.length, cubes.elements.length]).toEqual([6, 12]);
  expect(
    qt.compare(`${cubes.elements[3]} ${cubes.elements[6]}`, cubes.elements[cubes.products[3][6]])
      .equal,
  ).toBe(true);
  expect(errorOf(() => qt.groupTable(["R", "U"])).code).toBe("limit");
});

test.each([3, 2])("the finder covers every case of pieces with %i stickers", (sides) => {
  const solved = qt.cube(3);
  const stickers = solved.stickers
    .map((spot) => solved.pieceAt(spot))
    .filter(({ place }) => place.length === sides);
  const apart = (...pieces) =>
    new Set(pieces.flatMap((piece) => piece.stickers)).size === sides * pieces.length;
  /** The first sequence found must take each list of stickers to the next, and move no others. */
  const replay = (change, ...hops) => {
    const wanted = [...solved.stickers];
    for (const [from, to] of hops) to.forEach((spot, i) => (wanted[spot] = from[i]));
    const [{ alg, moves, length }] = qt.findSequences(change, { count: 1 });
    expect(
      [alg, moves].map((text) => solved.apply(text).stickers.join()),
      alg,
    ).toEqual([wanted.join(), wanted.join()]);
    expect(length).toBeLessThanOrEqual(18);
  };
  const turned = (spots) => [...spots.slice(1), spots[0]];
  for (const a of stickers) {
    for (const b of stickers.filter((each) => apart(a, each))) {
      replay(
        { [sides === 3 ? "twist" : "flip"]: [a.place, b.place] },
        [a.stickers, turned(a.stickers)],
        [turned(b.stickers), b.stickers],
      );
      for (const c of stickers.filter((each) => apart(a, b, each))) {
        replay(
          { cycle: [a.place, b.place, c.place] },
          [a.stickers, b.stickers],
          [b.stickers, c.stickers],
          [c.stickers, a.stickers],
        );
      }
    }
  }
});

test("each step of the commutator method is its bracket form", async () => {
  const { stages } = await qt.solve(await randomCube("commutators"), { method: "commutator" });
  expect(stages.map(({ id }) => id)).toEqual(["parity", "edges", "corners"]);
  for (const { sequence, alg } of stages.slice(1).flatMap(({ steps }) => steps))
    expect(qt.compare(sequence, alg).equal).toBe(true);
});

test("an order may outgrow 32 bits", async () => {
  const alg = await qt.scramble({ size: 7, seed: 364 });
  const { order, repeatsToSolved } = qt.analyze(alg, { size: 7 });
  expect(order).toBe(2_677_114_440);
  const repeated = (count) => qt.cube(7).apply(`((${alg})${count / 3})3`);
  expect(repeated(order).stickers).toEqual(qt.cube(7).stickers);
  expect(repeated(repeatsToSolved).isSolved()).toBe(true);
});

test.each([
  [["R // turn"], {}, ["", "R", "R R", "R R R"]],
  [["# first\nR2\n", "L2 /* then */"], {}, ["", "R2", "L2", "R2 L2"]],
  [["(R2)", "x3"], {}, expect.arrayContaining(["(R2) x'"])],
  [["r # back"], { dialect: "lowercase-inverse" }, ["", "r", "r r", "r r r"]],
  [
    ["red double // a", "orange double"],
    { dialect: "colors" },
    ["", "red double", "orange double", "red double, orange double"],
  ],
])("the elements of %j are named so that they read back", (generators, options, names) => {
  const { elements, products: table } = qt.groupTable(generators, options);
  expect(elements).toEqual(names);
  for (const [row, a] of elements.entries()) {
    for (const [column, b] of elements.entries())
      expect(qt.compare(`${a}\n${b}`, elements[table[row][column]], options).equal).toBe(true);
  }
});

test("what is past a limit says so", async () => {
  const many = (count) => Array(count).fill("R");
  expect(await qt.groupOrder(many(100))).toBe(4n);
  await expect(qt.group(many(101))).rejects.toMatchObject({ code: "limit" });
  for (const call of [
    () => qt.groupTable(many(101)),
    () => qt.groupTable([`${"F F' ".repeat(100_000)}R U`]),
    () => qt.countMoves(`${"(".repeat(40)}R${")1000000000".repeat(40)}`),
    () => qt.permutation("(1 201)"),
    () => qt.permutation("(1 2)^1000000001"),
  ]) {
    expect(errorOf(call).code).toBe("limit");
  }
  expect(qt.groupTable([`R U // ${"long ".repeat(100_000)}`]).elements).toHaveLength(105);
});
