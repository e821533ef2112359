import { mean, ms, timed } from "./measure.js";
import { mistakes, seeded } from "./mistakes.js";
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

/** @param {import("./solver-race.js").Quarterturn} qt */
export async function measureRepairs(qt) {
  const states = await randomStates(qt, 2000);
  const random = seeded(1);
  const rows = [];
  for (const [kind, spoil] of Object.entries(mistakes)) {
    const [hits, times] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (const truth of states.map((state) => qt.parseCube(state).toString("colors"))) {
      const [time, { solvable, repairs }] = await timed(() =>
        qt.check(spoil(truth.split(""), random).join("")),
      );
      if (solvable) continue;
      times.push(time);
      if (hits.push(Number(repairs.slice(0, 3).some(({ state }) => state === truth))) === 1000)
        break;
    }
    rows.push({ measure: kind, ours: `${(100 * mean(hits)).toFixed(1)}%, in ${ms(mean(times))}` });
  }
  return rows;
}
