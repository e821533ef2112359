// What the solver for sizes 4 to 7 can be asked.

import createModule, { type MainModule } from "../generated/big.js";
import { instantiate } from "../wasm.ts";
import { jobTasks } from "./job-tasks.ts";
import { runJob } from "./job.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import type { StartTasks, Steps } from "./protocol.ts";
import { type TableStore, tableStore } from "./table-store.ts";

const budget = 200_000;

/** Gets a size's tables from storage, or else builds and stores them. */
function* prepare(api: MainModule, size: number, store: TableStore | undefined): Steps<void> {
  if (api.hasBigTables(size)) return;
  const found: { copy?: Uint8Array<ArrayBuffer> | undefined } = {};
  // Missing, full or forbidden storage only means building them.
  const ignore = () => undefined;
  yield store?.read().then((copy) => void (found.copy = copy), ignore);
  if (found.copy && api.restoreBigTables(size, found.copy)) return;
  for (let percent = -1; !api.hasBigTables(size);) {
    const fraction = api.buildBigTables(size, budget);
    const isNews = Math.floor(fraction * 100) > percent;
    percent = Math.floor(fraction * 100);
    yield isNews ? { type: "tables", fraction } : undefined;
  }
  yield store?.write([api.saveBigTables(size)]).catch(ignore);
}

export const startTasks: StartTasks = async (wasm, cacheDir) => {
  const api = await instantiate(createModule, wasm);
  const { solve, scramble } = jobTasks(api, function* (job, times) {
    const size = api.bigTablesOfJob(job);
    if (size !== undefined) yield* prepare(api, size, tableStore(cacheDir, `size-${size}`));
    return yield* runJob(api, job, times);
  });
  // Each has tables and a beam of tens of megabytes, and a phone has room for just one.
  const inTurn = oneAtATime();
  return { solve: (input) => inTurn(solve(input)), scramble: (input) => inTurn(scramble(input)) };
};
