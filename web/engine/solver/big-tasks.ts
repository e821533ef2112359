// What the solver for sizes 4 to 7 can be asked.

import createModule, { type MainModule } from "../generated/big.js";
import { instantiate } from "../wasm.ts";
import { jobTasks } from "./job-tasks.ts";
import { runJob } from "./job.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import type { StartTasks, Steps } from "./protocol.ts";
import { type TableStore, tableStore } from "./table-store.ts";

const budget = 200_000;

/** Missing, full or forbidden storage only means building the tables. */
const ignore = () => undefined;

function* read(store: TableStore | undefined): Steps<Uint8Array<ArrayBuffer> | undefined> {
  let copy: Uint8Array<ArrayBuffer> | undefined;
  yield store?.read().then((found) => void (copy = found), ignore);
  return copy;
}

/** Gets a size's tables from storage, and builds and stores the parts that are not there. */
function* prepare(api: MainModule, size: number, cacheDir: string | undefined): Steps<void> {
  if (api.hasBigTables(size)) return;
  const storeOf = (part: number) => tableStore(cacheDir, `size-${size}-phase-${part + 1}`);
  const missing = [];
  for (let part = 0; part < api.bigTableParts(size); part++) {
    const copy = yield* read(storeOf(part));
    if (!copy || !api.restoreBigTables(size, part, copy)) missing.push(part);
  }
  for (let percent = -1; !api.hasBigTables(size);) {
    const fraction = api.buildBigTables(size, budget);
    const isNews = Math.floor(fraction * 100) > percent;
    percent = Math.floor(fraction * 100);
    yield isNews ? { type: "tables", fraction } : undefined;
  }
  for (const part of missing)
    yield storeOf(part)
      ?.write([api.saveBigTables(size, part)])
      .catch(ignore);
}

export const startTasks: StartTasks = async (wasm, cacheDir, textOf) => {
  const api = await instantiate(createModule, wasm);
  api.setLanguage(textOf);
  const { solve, scramble } = jobTasks(api, function* (job, times) {
    const size = api.bigTablesOfJob(job);
    if (size !== undefined) yield* prepare(api, size, cacheDir);
    return yield* runJob(api, job, times);
  });
  // Each has tables and a beam of tens of megabytes, and a phone has room for just one.
  const inTurn = oneAtATime();
  return { solve: (input) => inTurn(solve(input)), scramble: (input) => inTurn(scramble(input)) };
};
