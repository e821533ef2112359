import { expect, test } from "vitest";
import { cases, qt, randomCube } from "./helpers.js";

const { optimal, hard } = cases("solver");

test.each(optimal.filter(({ shortest }) => shortest <= 8))(
  "finds the shortest way back from $scramble",
  async ({ scramble, shortest }) => {
    const cube = qt.cube(3).apply(scramble);
    const solution = await qt.solve(cube);
    expect(solution).toMatchObject({ length: shortest, optimal: true });
    expect(cube.apply(solution.alg).isSolved()).toBe(true);
  },
);

test.each(hard)("solves $name", async ({ state }) => {
  const { alg } = await qt.solve(state);
  expect(qt.parseCube(state).apply(alg).isSolved()).toBe(true);
});

test("solves many cubes at once, after slices and rotations, each with its own answer", async () => {
  const cubes = await Promise.all(
    Array.from({ length: 50 }, async (_, seed) => (await randomCube(seed)).apply("M y Rw")),
  );
  for (const [i, { alg, length, stages }] of (
    await Promise.all(cubes.map((cube) => qt.solve(cube)))
  ).entries()) {
    expect(alg).toMatch(/^[URFDLB]['2]?( [URFDLB]['2]?)*$/);
    expect(length).toBeLessThanOrEqual(20);
    expect(stages.map((stage) => stage.alg).join(" ")).toBe(alg);
    expect(cubes[i].apply(alg).isSolved()).toBe(true);
  }
});

test("past the timeout, the best so far is the answer", async () => {
  const cube = await randomCube("timeout");
  const lengths = [];
  const onProgress = (progress) => progress.type === "solution" && lengths.push(progress.length);
  const { alg, length } = await qt.solve(cube, { maxLength: 9, timeoutMs: 600, onProgress });
  expect(cube.apply(alg).isSolved()).toBe(true);
  expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => b - a));
  expect(lengths.at(-1)).toBe(length);
  await expect(qt.solve(hard[0].state, { timeoutMs: 0 })).rejects.toMatchObject({
    code: "timeout",
  });
});

test("a solve can be canceled, and the next one works", async () => {
  const controller = new AbortController();
  const onProgress = (progress) => progress.type === "solution" && controller.abort();
  const endless = { maxLength: 0, timeoutMs: Infinity, signal: controller.signal, onProgress };
  const error = await qt.solve(hard[0].state, endless).catch((thrown) => thrown);
  expect(error.code).toBe("aborted");
  expect(qt.parseCube(hard[0].state).apply(error.best.alg).isSolved()).toBe(true);
  expect((await qt.solve(qt.cube(3).apply("R"))).alg).toBe("R'");
});

test("a seed fixes the state for good", async () => {
  const states = await Promise.all(
    [3, 4].map(async (size) => (await randomCube(1, size)).toString()),
  );
  expect(states).toMatchInlineSnapshot(`
    [
      "RRDDURDRFRULURBLULRDDLFFFUFDBUDDLUFUUBBLLDFFLBFBRBBBLR",
      "RRUBBDULFRDLDRFFDBFUDULBLBFUULURBURLDFBBLLFBLFDFBURRUDUFDFDBFLRDDDDLLRLLRBRUUFBURRDFRBUDFLRBBFUL",
    ]
  `);
  expect(await qt.scramble({ seed: "1" })).toBe(await qt.scramble({ seed: 1 }));
  expect(await qt.scramble()).not.toBe(await qt.scramble());
});
