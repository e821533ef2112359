import { mean, ms, timed } from "./measure.js";
import { bigMistakes, mistakes, seeded } from "./mistakes.js";
import { randomStates, replayed } from "./solver-race.js";

/** @param {import("./solver-race.js").Quarterturn} qt */
export async function measureBeginner(qt) {
  /** @type {Map<string, number>} */
  const totals = new Map();
  const states = await randomStates(qt, 10_000);
  const lengths = [];
  for (const state of states) {
    const { alg, stages } = await qt.solve(state, { method: "beginner" });
    lengths.push(replayed(qt, state, alg));
    for (const stage of stages)
      totals.set(stage.name, (totals.get(stage.name) ?? 0) + qt.countMoves(stage.alg).htm);
  }
  return [
    ...[...totals].map(([measure, total]) => ({
      measure,
      ours: (total / states.length).toFixed(1),
    })),
    { measure: "All stages", ours: mean(lengths).toFixed(1), target: "110" },
  ];
}

/**
 * @param {import("./solver-race.js").Quarterturn} qt
 * @param {string[]} truths Solvable cubes of one size, in color letters.
 * @param {typeof mistakes} kinds
 */
async function repairRates(qt, truths, kinds) {
  const size = qt.parseCube(truths[0] ?? "").size;
  const random = seeded(1);
  const rows = [];
  for (const [kind, spoil] of Object.entries(kinds)) {
    const [ranks, times] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (const truth of truths) {
      const given = spoil(truth.split(""), random).join("");
      const [time, { solvable, repairs }] = await timed(() => qt.check(given));
      if (solvable) continue;
      times.push(time);
      if (ranks.push(repairs.findIndex(({ state }) => state === truth)) === 1000) break;
    }
    const within = (/** @type {number} */ count) =>
      `${(100 * mean(ranks.map((rank) => Number(rank >= 0 && rank < count)))).toFixed(1)}%`;
    rows.push({
      measure: `${size}×${size}×${size}, ${kind}`,
      ours: `${within(3)} (${within(Infinity)}), in ${ms(mean(times))}`,
    });
  }
  return rows;
}

/** @param {import("./solver-race.js").Quarterturn} qt */
export async function measureRepairs(qt) {
  const states = await randomStates(qt, 2000);
  const colors = states.map((state) => qt.parseCube(state).toString("colors"));
  const rows = await repairRates(qt, colors, mistakes);
  for (const size of [4, 5, 6, 7]) {
    const truths = [];
    for (let seed = 0; seed < 2000; seed++)
      truths.push(
        qt
          .cube(size)
          .apply(await qt.scramble({ size, seed }))
          .toString("colors"),
      );
    rows.push(...(await repairRates(qt, truths, bigMistakes)));
  }
  return rows;
}
