// What the solver for sizes 2 and 3 can be asked.

import createModule from "../generated/solver.js";
import { plain } from "../results.ts";
import { Jobs } from "./jobs.ts";
import type { StartTasks } from "./protocol.ts";
import { instantiateThreaded } from "./threads.ts";

const mostMb = 512;

export const startTasks: StartTasks = async (wasm, host) => {
  const api = await instantiateThreaded(createModule, wasm, host, mostMb);
  const jobs = new Jobs(api, host);
  return {
    ...jobs.solving,
    group: (request) =>
      jobs.run(api.startGroup(request), undefined, (job) => {
        const { order, abelian, contains = null } = plain(api.factsOfGroup(job));
        return { order: BigInt(order), abelian, contains };
      }),
    prepare: (tables, report) => jobs.run(api.startPreparing(tables), report, () => undefined),
  };
};
