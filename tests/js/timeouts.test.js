import { load } from "quarterturn";
import { afterEach, expect, test, vi } from "vitest";
import { cases, qt, randomCube } from "./helpers.js";

afterEach(() => vi.restoreAllMocks());

/** A clock that moves only when it is read, so that no test depends on the machine's speed. */
function tickingClock(tickMs) {
  const clock = { now: 0 };
  vi.spyOn(performance, "now").mockImplementation(() => (clock.now += tickMs));
  return clock;
}

test("waiting for other work does not count against a solve", async () => {
  const cubes = await Promise.all(Array.from({ length: 30 }, (_, seed) => randomCube(seed)));
  const fresh = await load();
  const clock = tickingClock(0.01);
  const onTimeout = vi.fn();
  // Whenever one of them reports, all the others have to wait for a minute.
  const onProgress = () => (clock.now += 60_000);
  const solutions = await Promise.all(
    cubes.map((cube) => fresh.solve(cube, { onProgress, onTimeout })),
  );
  for (const [i, { alg, length }] of solutions.entries()) {
    expect(length).toBeLessThanOrEqual(20);
    expect(cubes[i].apply(alg).isSolved()).toBe(true);
  }
  expect(onTimeout).not.toHaveBeenCalled();
});

test.each([{ maxLength: 12 }, { maxLength: 12, faces: "URFDL" }, { method: "optimal" }])(
  "a timeout before the first solution still gives one, with %o",
  async (options) => {
    const [cube, fresh] = [await randomCube("hurried"), await load()];
    tickingClock(0.2);
    const onTimeout = vi.fn();
    const { alg, isCutShort } = await fresh.solve(cube, { ...options, timeoutMs: 0.1, onTimeout });
    expect([cube.apply(alg).isSolved(), isCutShort]).toEqual([true, true]);
    expect(onTimeout).toHaveBeenCalledOnce();
  },
);

test("running out of time to improve is no timeout", async () => {
  const onTimeout = vi.fn();
  const { isCutShort } = await qt.solve(await randomCube("improved"), { improveMs: 5, onTimeout });
  expect(isCutShort).toBe(false);
  expect(onTimeout).not.toHaveBeenCalled();
});

test.each([
  [2, "fast"],
  [2, "optimal"],
  [2, "beginner"],
  [3, "fast"],
  [3, "beginner"],
  [3, "commutator"],
  [3, "cfop"],
  [3, "roux"],
])("size %i by the %s method is not cut short", async (size, method) => {
  const solution = await qt.solve(await randomCube("in time", size), { method });
  expect(solution.isCutShort).toBe(false);
});

test("a big cube is cut short only if it is longer than a maxLength", async () => {
  // With only its outer layers turned, it needs no big tables.
  const cube = qt.cube(5).apply(await qt.scramble({ seed: "outer" }));
  tickingClock(0.2);
  for (const [maxLength, expected] of [
    [undefined, false],
    [40, false],
    [12, true],
  ]) {
    const { alg, isCutShort } = await qt.solve(cube, { maxLength, timeoutMs: 0.1 });
    expect([cube.apply(alg).isSolved(), isCutShort], maxLength).toEqual([true, expected]);
  }
});

test("a robot's solve tells of its timeout too", async () => {
  const cube = qt.parseCube(cases("solver").hard[0].state);
  expect((await qt.solveForRobot(qt.cube(3).apply("R U"))).isCutShort).toBe(false);
  // From its first solution on, each step takes a minute.
  const onProgress = ({ type }) => type === "solution" && tickingClock(60_000);
  const { solution, isCutShort } = await qt.solveForRobot(cube, { onProgress });
  expect([qt.countMoves(solution).htm > 20, isCutShort]).toEqual([true, true]);
});

test.each([
  [3000, false],
  [600_000, true],
])("an optimal solve with %i ms builds the large table: %s", async (timeoutMs, builds) => {
  const [cube, fresh] = [await randomCube("too deep"), await load()];
  tickingClock(4);
  const controller = new AbortController();
  let bound = 0;
  let isBuilding = false;
  const onProgress = ({ type, lowerBound = bound }) => {
    bound = lowerBound;
    isBuilding ||= type === "tables" && bound > 0;
    if (isBuilding) controller.abort();
  };
  const options = { method: "optimal", timeoutMs, signal: controller.signal, onProgress };
  const { alg } = await fresh.solve(cube, options).catch(({ best }) => best);
  expect([bound >= 14, isBuilding]).toEqual([true, builds]);
  expect(cube.apply(alg).isSolved()).toBe(true);
});
