import { QuarterturnError } from "../errors.ts";
import type { MainModule } from "../generated/solver.js";
import { attempt, plain, unwrap } from "../results.ts";
import type { GroupFacts, Problem, Solution } from "../types.ts";
import type { DeepTables } from "./deep-tables.ts";
import type { Steps, TaskName, Tasks } from "./protocol.ts";

export interface Workshop {
  api: MainModule;
  deep: DeepTables;
}

/** Positions a step: about a fifth of a millisecond, so that deadlines are kept closely. */
const budget = 20_000;

/** Prepares the deep tables for a job that can also do without them. */
function* tryDeepTables(deep: DeepTables, deadline: number): Steps<void> {
  try {
    for (const news of deep.prepare()) {
      if (performance.now() >= deadline) return;
      yield news;
    }
  } catch (error) {
    if (!(error instanceof QuarterturnError)) throw error;
  }
}

function* runJob(
  { api, deep }: Workshop,
  job: number,
  improveMs: number,
  timeoutMs: number,
): Steps<Solution> {
  let deadline = performance.now() + timeoutMs;
  let best: Solution | undefined;
  let known = {
    tables: -1,
    bestLength: -1,
    lowerBound: 0,
    isGoodEnough: false,
    wantsDeepTables: false,
  };
  try {
    for (;;) {
      const status = api.stepJob(job, budget);
      if (status.isGoodEnough && !known.isGoodEnough) {
        deadline = Math.min(deadline, performance.now() + improveMs);
      }
      const percent = Math.floor(status.tables * 100);
      if (percent >= 0 && percent !== Math.floor(known.tables * 100)) {
        yield { type: "tables", fraction: status.tables };
      }
      if (status.bestLength !== known.bestLength) {
        best = plain(api.bestOfJob(job));
        yield { type: "solution", ...best };
      }
      if (status.lowerBound > known.lowerBound)
        yield { type: "bound", lowerBound: status.lowerBound };
      if (status.wantsDeepTables && !known.wantsDeepTables && !status.isFinished)
        yield* tryDeepTables(deep, deadline);
      known = status;
      if (status.isFinished || performance.now() >= deadline) break;
      yield;
    }
    if (!best)
      throw new QuarterturnError("timeout", `No solution was found within ${timeoutMs} ms.`);
    return known.lowerBound === known.bestLength ? { ...best, optimal: true } : best;
  } finally {
    api.endJob(job);
  }
}

function* solve(
  workshop: Workshop,
  { request, improveMs, timeoutMs }: Tasks["solve"]["input"],
): Steps<Solution> {
  const { api } = workshop;
  const job = attempt(() => unwrap(api.startSolve(request)));
  if (typeof job === "number") return yield* runJob(workshop, job, improveMs, timeoutMs);
  if (job.code !== "bad-state" && job.code !== "unsolvable") throw job;
  const problems = unwrap(api.check(request.state, request.format)).problems as Problem[];
  if (!problems[0]) throw job;
  throw new QuarterturnError("unsolvable", problems[0].message, {
    problems,
    start: job.start,
    end: job.end,
  });
}

function* scramble(workshop: Workshop, { size, seed }: Tasks["scramble"]["input"]): Steps<string> {
  return (yield* runJob(workshop, unwrap(workshop.api.startScramble(size, seed)), 0, Infinity)).alg;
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
