import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { load } from "quarterturn";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { depthCountsIn, knownDepthCounts } from "../../bench/proofs/depth-counts.js";
import { checksumOf, proofChecksums } from "./checksums.js";
import { cases, qt, randomCube, run } from "./helpers.js";

const { optimal, hard } = cases("solver");
const cacheDir = mkdtempSync(path.join(tmpdir(), "quarterturn-cache-"));
const fileOf = (piece) => path.join(cacheDir, `optimal-30-mb${piece}-tables.bin`);
const prover = await load({ cacheDir, threads: 2 });
afterAll(() => {
  prover.dispose();
  rmSync(cacheDir, { recursive: true });
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const caseOf = (length) => optimal.find(({ shortest }) => shortest === length);
const cubeOf = (length) => qt.cube(3).apply(caseOf(length).scramble);

async function algsOf(answers) {
  const algs = [];
  for await (const { alg } of answers) algs.push(alg);
  return algs;
}

/** Whether a fresh engine starts to build the table, which is then canceled. Reading it takes 4 steps. */
async function builds() {
  const [engine, controller] = [await load({ cacheDir }), new AbortController()];
  let steps = 0;
  const onProgress = ({ type }) => type === "tables" && ++steps > 4 && controller.abort();
  const outcome = await engine
    .prepare("optimal", { memoryMb: 30, signal: controller.signal, onProgress })
    .catch(({ code }) => code);
  engine.dispose();
  return outcome === "aborted";
}

test("a short proof builds and stores nothing", async () => {
  const types = new Set();
  const onProgress = ({ type }) => types.add(type);
  const solution = await prover.solve(cubeOf(12), { method: "optimal", onProgress });
  expect(solution).toMatchObject({ length: 12, optimal: true });
  expect([types.has("table"), readdirSync(cacheDir)]).toEqual([false, []]);
});

test("the table has the known depth counts", async () => {
  const fractions = [];
  const onProgress = ({ type, fraction }) => type === "tables" && fractions.push(fraction);
  const table = await prover.prepare("optimal", { memoryMb: 50, onProgress });
  expect(table).toEqual({ memoryMb: 30, shortage: null });
  expect(fractions.length).toBeGreaterThan(20);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(depthCountsIn(cacheDir, 30)).toEqual(knownDepthCounts);
  expect(checksumOf(readFileSync(fileOf(""))), "as in checksums.hpp").toBe(proofChecksums[0]);
});

test("a damaged or half-written table is built again", async () => {
  const file = fileOf("-piece-3");
  const saved = readFileSync(file);
  writeFileSync(file, Buffer.from(saved).fill(saved[3e6] ^ 1, 3e6, 3e6 + 1));
  expect(await builds()).toBe(true);
  rmSync(file);
  expect(await builds()).toBe(true);
  writeFileSync(file, saved);
  expect(await builds()).toBe(false);
});

test.each(optimal)("proves $shortest moves for $scramble", async ({ scramble, shortest }) => {
  const cube = qt.cube(3).apply(scramble);
  const bounds = [];
  const solution = await prover.solve(cube, {
    method: "optimal",
    onProgress: ({ lowerBound }) => lowerBound && bounds.push(lowerBound),
  });
  expect(solution).toMatchObject({ length: shortest, optimal: true, isCutShort: false });
  expect(bounds.at(-1)).toBe(shortest);
  expect(cube.apply(solution.alg).isSolved()).toBe(true);
});

// Two-phase takes no part in a search, so here the proof must find each solution itself.
test.each(optimal.filter(({ shortest }) => shortest <= 15))(
  "lists solutions of $shortest moves for $scramble",
  async ({ scramble, shortest }) => {
    const cube = qt.cube(3).apply(scramble);
    const algs = await algsOf(prover.search(cube));
    expect(new Set(algs.map((alg) => qt.countMoves(alg).htm))).toEqual(new Set([shortest]));
    expect(algs.filter((alg) => !cube.apply(alg).isSolved())).toEqual([]);
  },
);

test("the list depends on neither the threads nor the table", async () => {
  const alone = await load({ threads: 1 });
  const cube = qt.cube(3).apply("R U R' U' R' F R2 U' R' U' R U R' F' U'");
  const algs = await algsOf(prover.search(cube, { maxLength: 13 }));
  expect(algs.length).toBeGreaterThan(10);
  expect(await algsOf(alone.search(cube, { maxLength: 13 }))).toEqual(algs);
  alone.dispose();
});

test("a target is reached in the fewest moves, in any hold, and with five faces", async () => {
  const { state, scramble } = hard.find(({ name }) => name === "cube in cube");
  const start = qt.cube(3).apply("z");
  const pattern = await prover.solve(start, { method: "optimal", target: state });
  expect(start.apply(pattern.alg).toString()).toBe(state);
  expect(pattern).toMatchObject({ optimal: true, length: qt.countMoves(scramble).htm });

  // The known way to make U from the other five faces.
  const cube = qt.cube(3).apply("U");
  const { alg, length, optimal } = await prover.solve(cube, { method: "optimal", faces: "RFDLB" });
  expect([cube.apply(alg).isSolved(), alg.includes("U")]).toEqual([true, false]);
  expect([length, optimal]).toEqual([13, true]);
});

test("a long proof tells its bound and the time left, and can be canceled", async () => {
  const cube = qt.cube(3).apply(hard.find(({ name }) => name.startsWith("hard")).scramble);
  const controller = new AbortController();
  const latest = {};
  const onProgress = (progress) => {
    latest[progress.type] = progress;
    if (progress.type === "estimate" && latest.bound.lowerBound >= 16) controller.abort();
  };
  const options = { method: "optimal", signal: controller.signal, onProgress };
  const { code, best } = await prover.solve(cube, options).catch((error) => error);
  expect([code, cube.apply(best.alg).isSolved(), best.optimal]).toEqual(["aborted", true, false]);
  expect(latest.estimate.remainingMs).toBeGreaterThan(0);
});

test("stopped early, an optimal solve gives the best so far", async () => {
  const cube = await randomCube("too deep");
  const solution = await prover.solve(cube, { method: "optimal", timeoutMs: 300 });
  expect(solution).toMatchObject({ optimal: false, isCutShort: true });
  expect(cube.apply(solution.alg).isSolved()).toBe(true);
});

test("an idle prover is ended, and the next proof reads the table that was prepared", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  await prover.solve(cubeOf(9), { method: "optimal" });
  vi.runAllTimers();
  const seen = [];
  const answers = prover.search(cubeOf(15), { limit: 1, onProgress: (each) => seen.push(each) });
  expect(await algsOf(answers)).toHaveLength(1);
  expect(seen).toContainEqual({ type: "tables", fraction: 0.5 });
  expect(seen).toContainEqual({ type: "table", memoryMb: 30, shortage: null });
});

test("too little memory gives a smaller table, or a clear error", async () => {
  const prepareWith = async (megabytes) => {
    vi.spyOn(process, "constrainedMemory").mockReturnValue(megabytes * 2e6);
    const engine = await load({ cacheDir });
    return engine.prepare("optimal", { memoryMb: 2000 }).finally(() => engine.dispose());
  };
  expect(await prepareWith(100)).toEqual({ memoryMb: 30, shortage: "memory" });
  await expect(prepareWith(10)).rejects.toMatchObject({ code: "out-of-memory" });
});

test.each([29, -1, 1.5, "lots"])("memoryMb: %s is refused", async (memoryMb) => {
  await expect(prover.prepare("optimal", { memoryMb })).rejects.toMatchObject({
    code: "bad-argument",
  });
});

test.each([["solve", "--method", "optimal"], ["search"]])("%s takes --memory-mb", (...command) => {
  const flags = ["--scramble", caseOf(14).scramble, "--memory-mb", "30", "--threads", "2"];
  const { stdout } = run([...command, ...flags], "", { env: { QUARTERTURN_CACHE: cacheDir } });
  const [alg] = stdout.split("\n");
  expect([cubeOf(14).apply(alg).isSolved(), qt.countMoves(alg).htm]).toEqual([true, 14]);
  expect(readdirSync(cacheDir)).toHaveLength(4);
});
