import type { MainModule } from "../generated/solver.js";
import { errorOf, plain, unwrap } from "../results.ts";
import type { GroupFacts } from "../types.ts";
import type { DeepTables } from "./deep-tables.ts";
import { runJob } from "./job.ts";
import type { Outcome, Steps, TaskName, Tasks } from "./protocol.ts";

/** What all tasks of one service share. */
export interface TaskContext {
  api: MainModule;
  deep: DeepTables;
}

function* solve(
  { api, deep }: TaskContext,
  { state, target, settings, ...times }: Tasks["solve"]["input"],
): Steps<Outcome> {
  const { job, problems } = plain(api.startSolve(state, target, settings));
  if (typeof job !== "number") throw errorOf(job, problems.length > 0 ? { problems } : {});
  return yield* runJob(api, deep, job, times);
}

function* scramble(
  { api, deep }: TaskContext,
  { size, seed }: Tasks["scramble"]["input"],
): Steps<string> {
  const job = unwrap(api.startScramble(size, seed));
  const { solution } = yield* runJob(api, deep, job, { improveMs: 0, timeoutMs: Infinity });
  return solution.alg;
}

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

function* group({ api }: TaskContext, input: Tasks["group"]["input"]): Steps<GroupFacts> {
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

export const tasks: {
  [Name in TaskName]: (
    context: TaskContext,
    input: Tasks[Name]["input"],
  ) => Steps<Tasks[Name]["output"]>;
} = { solve, scramble, group, prepare: ({ deep }) => deep.prepare() };
