// Each task is a generator that yields after every short step, so that many can take turns and any
// can be dropped. It yields news for its caller where it has some.

import { QuarterturnError } from "../errors.ts";
import type { MainModule } from "../generated/solver.js";
import { attempt, plain, unwrap } from "../results.ts";
import type { Problem, Progress, Solution } from "../types.ts";
import type { TaskName, Tasks } from "./protocol.ts";

export type Steps<Output> = Generator<Progress | undefined, Output, void>;

/** Positions a step: about a fifth of a millisecond, so that deadlines are kept closely. */
const budget = 20_000;

function* runJob(
  api: MainModule,
  job: number,
  improveMs: number,
  timeoutMs: number,
): Steps<Solution> {
  let deadline = performance.now() + timeoutMs;
  let best: Solution | undefined;
  let known = { tables: -1, bestLength: -1, lowerBound: 0, isGoodEnough: false };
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
  api: MainModule,
  { request, improveMs, timeoutMs }: Tasks["solve"]["input"],
): Steps<Solution> {
  const job = attempt(() => unwrap(api.startSolve(request)));
  if (typeof job === "number") return yield* runJob(api, job, improveMs, timeoutMs);
  if (job.code !== "bad-state" && job.code !== "unsolvable") throw job;
  const problems = unwrap(api.check(request.state, request.format)).problems as Problem[];
  if (!problems[0]) throw job;
  throw new QuarterturnError("unsolvable", problems[0].message, {
    problems,
    start: job.start,
    end: job.end,
  });
}

function* scramble(api: MainModule, { size, seed }: Tasks["scramble"]["input"]): Steps<string> {
  return (yield* runJob(api, unwrap(api.startScramble(size, seed)), 0, Infinity)).alg;
}

export const tasks: {
  [Name in TaskName]: (
    api: MainModule,
    input: Tasks[Name]["input"],
  ) => Steps<Tasks[Name]["output"]>;
} = { solve, scramble };
