import { mean } from "./measure.js";
import { loadBuilt } from "./package.js";
import { randomStates, replayed } from "./solver-race.js";

/** @typedef {import("./solver-race.js").Quarterturn} Quarterturn */

/** @param {Quarterturn} qt */
export async function measureThreads(qt) {
  const states = await randomStates(qt, 200);
  const [one, two] = [await loadBuilt({ threads: 1 }), await loadBuilt({ threads: 2 })];
  // The tables grow, and the second thread starts.
  for (const engine of [one, two]) await engine.solve(states[0] ?? "", { improveMs: 2000 });

  /** @param {Quarterturn} engine @param {number} improveMs */
  const runner = (engine, improveMs) => ({
    engine,
    improveMs,
    lengths: /** @type {number[]} */ ([]),
  });
  const runners = /** @type {const} */ ([runner(two, 100), runner(one, 100), runner(one, 200)]);
  for (const state of states) {
    for (const { engine, improveMs, lengths } of runners)
      lengths.push(replayed(qt, state, (await engine.solve(state, { improveMs })).alg));
  }
  for (const engine of [one, two]) engine.dispose();
  const [ours = "", asLong, twiceAsLong] = runners.map(({ lengths }) => mean(lengths).toFixed(2));
  return [
    { measure: `Mean length with improveMs 100 (${states.length} cubes)`, ours, peer: asLong },
    { measure: "… where the peer has 200 ms", ours, peer: twiceAsLong, target: "the same" },
  ];
}
