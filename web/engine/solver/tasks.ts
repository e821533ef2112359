import { QuarterturnError } from "../errors.ts";
import type { MainModule } from "../generated/solver.js";
import { attempt, unwrap } from "../results.ts";
import type { GroupFacts, Problem } from "../types.ts";
import type { DeepTables } from "./deep-tables.ts";
import { runJob } from "./job.ts";
import type { Outcome, Steps, TaskName, Tasks } from "./protocol.ts";

export interface Workshop {
  api: MainModule;
  deep: DeepTables;
}

function* solve(
  { api, deep }: Workshop,
  { request, ...times }: Tasks["solve"]["input"],
): Steps<Outcome> {
  const job = attempt(() => unwrap(api.startSolve(request)));
  if (typeof job === "number") return yield* runJob(api, deep, job, times);
  if (job.code !== "bad-state" && job.code !== "unsolvable") throw job;
  const problems = unwrap(api.check(request.state, request.format)).problems as Problem[];
  if (!problems[0]) throw job;
  throw new QuarterturnError("unsolvable", problems[0].message, {
    problems,
    start: job.start,
    end: job.end,
  });
}

function* scramble(
  { api, deep }: Workshop,
  { size, seed }: Tasks["scramble"]["input"],
): Steps<string> {
  const job = unwrap(api.startScramble(size, seed));
  const { solution } = yield* runJob(api, deep, job, { improveMs: 0, timeoutMs: Infinity });
  return solution.alg;
}

function* contains(
  api: MainModule,
  id: number,
  { size, member, asHeld }: Tasks["group"]["input"],
): Steps<boolean | null> {
  if (!member) return null;
  if (!asHeld) return api.groupContains(id, size, member);
  api.startGroupSearch(id, size, member, asHeld.scheme, asHeld.hold);
  for (;;) {
    const answer = api.stepGroupSearch(id, 20);
    if (answer >= 0) return answer === 1;
    yield;
  }
}

function* group({ api }: Workshop, input: Tasks["group"]["input"]): Steps<GroupFacts> {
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
    workshop: Workshop,
    input: Tasks[Name]["input"],
  ) => Steps<Tasks[Name]["output"]>;
} = { solve, scramble, group, prepare: ({ deep }) => deep.prepare() };
