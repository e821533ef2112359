import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { inFreshProcess } from "./fresh-process.js";
import { mean, ms, quantile, race, timed } from "./measure.js";
import { loadCsTimer } from "./package.js";

/**
 * @typedef {import("./solver-race.js").Quarterturn} Quarterturn
 * @typedef {import("../web/engine/index.ts").Cube} Cube
 */

/**
 * Solves a cube, and replays the answer.
 * @param {Quarterturn} qt @param {Cube} cube @param {{ improveMs?: number }} [options]
 */
async function solve(qt, cube, options) {
  const [time, { alg }] = await timed(() => qt.solve(cube, options));
  if (!cube.apply(alg).isSolved()) throw new Error(`${alg} does not solve ${cube.toString()}`);
  return { time, length: qt.countMoves(alg, { size: cube.size }).htm };
}

/**
 * Two wings of one edge exchanged, at each depth; and on even sizes two whole edges.
 * @param {Quarterturn} qt @param {number} size
 */
async function rowOfParities(qt, size) {
  const half = Math.floor(size / 2);
  const cases = [];
  for (let layer = 2; layer <= half; layer++)
    cases.push(
      "r2 B2 U2 l U2 r' U2 r U2 F2 r F2 l' B2 r2".replace(
        /[rl]/g,
        (face) => `${layer}${face.toUpperCase()}`,
      ),
    );
  const inner = `${half}Rw2 R2`;
  if (size % 2 === 0) cases.push(`${inner} U2 ${inner} ${half}Uw2 ${inner} ${half}Uw2`);
  const lengths = [];
  for (const alg of cases) lengths.push((await solve(qt, qt.cube(size).apply(alg))).length);
  return { measure: "Lengths of the parity cases", ours: lengths.join(", ") };
}

/**
 * A first answer in a process of its own, with tables to build and save, and then with them saved.
 * @param {Cube} cube
 */
function firstAnswers(cube) {
  const cacheDir = mkdtempSync(path.join(tmpdir(), "quarterturn-bench-"));
  const script = `const qt = await (await import("quarterturn")).load(${JSON.stringify({ cacheDir })});
    const cube = qt.parseCube("${cube.toString()}");
    if (!cube.apply((await qt.solve(cube)).alg).isSolved()) throw new Error("It is not solved.")`;
  const [building, restoring] = [inFreshProcess(script), inFreshProcess(script)];
  rmSync(cacheDir, { recursive: true });
  return { building, restoring };
}

/** @param {ReturnType<typeof firstAnswers>} answers */
const rowsOfSavedTables = ({ building, restoring }) => [
  { measure: "… with saved tables", ours: ms(restoring.time) },
  {
    measure: "Memory added, the more of those two",
    ours: `${Math.max(building.megabytes, restoring.megabytes).toFixed(0)} MB`,
    target: "256 MB",
  },
];

/**
 * The peer makes a scramble by solving a random state. We solve the same state next.
 * @param {Quarterturn} qt
 */
export async function raceFour(qt) {
  const peer = loadCsTimer();
  peer.setSeed("benchmark");
  const warmUp = qt.cube(4).apply(peer.getScramble("444wca"));
  await solve(qt, warmUp);
  const runs = [];
  while (runs.length < 200) {
    const [time, scramble] = await timed(() => peer.getScramble("444wca"));
    const cube = qt.cube(4).apply(scramble);
    const theirs = { time, length: qt.countMoves(scramble, { size: 4 }).htm };
    runs.push({ cube, theirs, ours: await solve(qt, cube) });
  }
  const improved = [];
  for (const { cube } of runs.slice(0, 20))
    improved.push(await solve(qt, cube, { improveMs: 2000 }));
  const first = firstAnswers(warmUp);
  const peerFirst = inFreshProcess(`const peer = (await import("cstimer_module")).default;
    peer.setSeed("benchmark"); peer.getScramble("444wca")`);

  const [ours, theirs] = [runs.map((run) => run.ours), runs.map((run) => run.theirs)];
  /** @param {typeof ours} solves */
  const times = (solves) => solves.map(({ time }) => time);
  /** @param {typeof ours} solves */
  const length = (solves) => mean(solves.map((one) => one.length)).toFixed(2);
  return [
    {
      measure: "Mean length of 200",
      ours: length(ours),
      peer: length(theirs),
      target: "45.5, aim 44",
    },
    race("Mean time", mean(times(ours)), mean(times(theirs)), "2×"),
    race("… 99th percentile", quantile(times(ours), 0.99), quantile(times(theirs), 0.99)),
    {
      measure: "Mean length of the first 20, then with improveMs 2000",
      ours: `${length(ours.slice(0, 20))}, ${length(improved)}`,
    },
    await rowOfParities(qt, 4),
    race("From import to a first answer", first.building.time, peerFirst.time, "1×"),
    ...rowsOfSavedTables(first),
  ];
}

/** @param {Quarterturn} qt @param {number} size @param {{ length: string, time: string }} targets */
export async function measureBig(qt, size, targets) {
  // Several scrambles in a row, because one leaves traces of the solved cube.
  const cubes = [];
  for (let seed = 0; seed < 24; seed++) {
    let cube = qt.cube(size);
    for (let part = 0; part < 4; part++)
      cube = cube.apply(await qt.scramble({ size, seed: `benchmark ${seed} ${part}` }));
    cubes.push(cube);
  }
  const start = performance.now();
  let tablesMs = 0;
  const tablesBuilt = new AbortController();
  await qt
    .solve(cubes[0] ?? "", {
      signal: tablesBuilt.signal,
      onProgress: ({ type }) => {
        if (type === "tables") tablesMs = performance.now() - start;
        if (type === "search") tablesBuilt.abort();
      },
    })
    .catch((/** @type {unknown} */ error) => {
      if (!tablesBuilt.signal.aborted) throw error;
    });
  const solves = [];
  for (const cube of cubes) solves.push(await solve(qt, cube));
  const [times, lengths] = [solves.map(({ time }) => time), solves.map(({ length }) => length)];
  const parities = await rowOfParities(qt, size);
  const first = firstAnswers(cubes[0] ?? qt.cube(size));
  return [
    { measure: "Mean length of 24", ours: mean(lengths).toFixed(1), target: targets.length },
    { measure: "… shortest and longest", ours: `${Math.min(...lengths)}, ${Math.max(...lengths)}` },
    { measure: "Mean time", ours: ms(mean(times)), target: targets.time },
    { measure: "… longest", ours: ms(Math.max(...times)) },
    parities,
    { measure: "Building the tables", ours: ms(tablesMs), target: "30 s" },
    { measure: "From import to a first answer", ours: ms(first.building.time) },
    ...rowsOfSavedTables(first),
  ];
}
