import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { load } from "quarterturn";
import { afterAll, expect, test } from "vitest";
import { checksumOf, deepChecksum } from "./checksums.js";
import { cases, qt, randomCube, run, start } from "./helpers.js";

const { hard } = cases("solver");
const cacheDir = mkdtempSync(path.join(tmpdir(), "quarterturn-cache-"));
const file = path.join(cacheDir, "deep-tables.bin");
const deep = await load({ cacheDir });
/** The names of the saved files. */
let pieces;
afterAll(() => rmSync(cacheDir, { recursive: true }));

/** Whether a fresh engine starts to build the tables, which is then canceled. */
async function builds() {
  const [engine, controller] = [await load({ cacheDir }), new AbortController()];
  const outcome = await engine
    .prepare("deep", { signal: controller.signal, onProgress: () => controller.abort() })
    .catch(({ code }) => code);
  expect((await engine.solve(await randomCube("still works"))).length).toBeLessThanOrEqual(20);
  engine.dispose();
  return outcome === "aborted";
}

test("the deep tables are built once, with progress, and a damaged copy is not trusted", async () => {
  const fractions = [];
  await Promise.all([
    deep.prepare("deep", { onProgress: ({ fraction }) => fractions.push(fraction) }),
    deep.prepare("deep"),
  ]);
  expect(fractions.length).toBeGreaterThan(20);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  pieces = readdirSync(cacheDir).sort();
  expect(pieces).toHaveLength(9);
  expect(checksumOf(readFileSync(file)), "as in checksums.hpp").toBe(deepChecksum);
  const later = path.join(cacheDir, "deep-piece-4-tables.bin");
  const saved = readFileSync(later);
  const flipped = (at) => Buffer.from(saved).fill(saved[at] ^ 1, at, at + 1);
  for (const damaged of [flipped(3e6), flipped(0), saved.subarray(0, 1000)]) {
    writeFileSync(later, damaged);
    expect(await builds()).toBe(true);
  }
  writeFileSync(later, saved);
  expect(await builds()).toBe(false);
});

test.each([2, 3])("a target is reached on size %i", async (size) => {
  const [cube, target] = [
    (await randomCube("from", size)).apply("x y"),
    await randomCube("to", size),
  ];
  expect(cube.apply((await qt.solve(cube, { target })).alg).equals(target, { anyHold: true })).toBe(
    true,
  );
  await expect(qt.solve(cube, { target: "UUU" })).rejects.toMatchObject({ code: "bad-state" });
});

test("a target in face letters is meant as the cube is held", async () => {
  const cube = (await randomCube("held")).apply("z");
  const target = hard.find(({ name }) => name === "cube in cube").state;
  expect(cube.apply((await qt.solve(cube, { target })).alg).toString()).toBe(target);
});

test.each([..."URFDLB"])("the five faces other than %s solve any cube", async (missing) => {
  const cubes = await Promise.all([0, 1, 2, 3, 4].map((seed) => randomCube(seed)));
  for (const cube of [
    ...cubes,
    qt.cube(3).apply(missing),
    qt.parseCube(hard[0].state),
    await randomCube(0, 2),
  ]) {
    const { alg } = await qt.solve(cube, { faces: "URFDLB".replace(missing, "") });
    expect(alg).not.toContain(missing);
    expect(cube.apply(alg).isSolved()).toBe(true);
  }
});

test("fewer faces are refused", async () => {
  await expect(qt.solve(qt.cube(3).apply("R"), { faces: "URFD" })).rejects.toMatchObject({
    code: "unsupported",
  });
});

test("--jobs keeps the order, and --deep reads the cache", async () => {
  const cubes = await Promise.all(
    Array.from({ length: 40 }, (_, seed) => randomCube(seed, 2 + (seed % 2))),
  );
  const { stdout, stderr } = run(["solve", "--jobs", "3", "--deep"], cubes.join("\n"), {
    env: { QUARTERTURN_CACHE: cacheDir },
  });
  expect(stderr).toBe("");
  expect(
    stdout
      .trim()
      .split("\n")
      .map((alg, i) => cubes[i].apply(alg).isSolved()),
  ).toEqual(cubes.map(() => true));
});

/** What a save that is under way has written. */
function unfinishedCopy(writer) {
  const name = `deep-tables.bin.${writer}.${randomUUID()}`;
  writeFileSync(path.join(cacheDir, name), "half");
  return name;
}

test.each(["SIGINT", "SIGTERM"])("%s leaves no unfinished copy", async (signal) => {
  const child = start(["solve", "--deep"], { env: { QUARTERTURN_CACHE: cacheDir } });
  child.stdin.write(`${qt.cube(3).apply("R")}\n`);
  await once(child.stdout, "data");
  unfinishedCopy(child.pid);
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([null, signal]);
  expect(readdirSync(cacheDir).sort()).toEqual(pieces);
});

test("what a killed process left is removed, but not what a living one is writing", async () => {
  unfinishedCopy(run(["--version"]).pid);
  utimesSync(path.join(cacheDir, unfinishedCopy(process.pid)), 0, 0);
  const inUse = unfinishedCopy(process.pid);
  expect(await builds()).toBe(false);
  expect(readdirSync(cacheDir).sort()).toEqual([...pieces, inUse]);
});
