// Runs cubeopt-wasm in a process of its own: its module's file, the threads, and then the scrambles.
// It prints a line of JSON for the table, and one for each scramble.

import { pathToFileURL } from "node:url";

/** @typedef {{ init: (a: number, b: number) => number, solve_scramble: (alg: string, threads: number, cubes: number, debug: boolean) => void }} Peer */

const [file = "", threadsText = "", ...scrambles] = process.argv.slice(2);
const threads = Number(threadsText);
if (!("navigator" in globalThis))
  Object.assign(globalThis, { navigator: { hardwareConcurrency: threads } });

/** @type {unknown} */
const imported = await import(pathToFileURL(file).href);
let length = 0;
const peer = await /** @type {{ default: (options: object) => Promise<Peer> }} */ (
  imported
).default({
  print: (/** @type {string} */ line) =>
    (length = Number(/finished in (\d+)/.exec(line)?.[1] ?? length)),
});

/** @param {() => unknown} work */
function report(work) {
  const start = performance.now();
  work();
  console.log(JSON.stringify({ ms: performance.now() - start, length }));
}

report(() => peer.init(threads, threads));
for (const scramble of scrambles) report(() => peer.solve_scramble(scramble, threads, 1, false));
process.exit();
