// What the solver for sizes 2 and 3 can be asked.

import createModule, { type MainModule } from "../generated/solver.js";
import type { GroupFacts } from "../group-types.ts";
import { instantiate } from "../wasm.ts";
import { DeepTables } from "./deep-tables.ts";
import { jobTasks } from "./job-tasks.ts";
import { runJob } from "./job.ts";
import type { StartTasks, Steps, Tasks } from "./protocol.ts";
import { tableStore } from "./table-store.ts";

function* contains(
  api: MainModule,
  id: number,
  { member, asHeld }: Tasks["group"]["input"],
): Steps<boolean | null> {
  if (!member) return null;
  if (!asHeld) return api.groupContains(id, member);
  api.startGroupSearch(id, member, asHeld.hold);
  for (;;) {
    const answer = api.stepGroupSearch(id, 20);
    if (answer !== undefined) return answer;
    yield;
  }
}

function* group(api: MainModule, input: Tasks["group"]["input"]): Steps<GroupFacts> {
  const id = api.startGroup(input.size, input.generators);
  try {
    while (!api.stepGroup(id, 20)) yield;
    return {
      order: BigInt(api.groupOrder(id)),
      abelian: api.isAbelian(id),
      contains: yield* contains(api, id, input),
    };
  } finally {
    api.endGroup(id);
  }
}

export const startTasks: StartTasks = async (wasm, cacheDir, textOf) => {
  const api = await instantiate(createModule, wasm);
  api.setLanguage(textOf);
  const deep = new DeepTables(api, tableStore(cacheDir, "deep"));
  return {
    ...jobTasks(api, (job, times) => runJob(api, job, times, deep)),
    group: (input) => group(api, input),
    prepare: () => deep.prepare(),
  };
};
