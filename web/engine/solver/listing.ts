// The task that lists a search's answers, for the modules that can.

import type { AnswersData, MainModule } from "../generated/search.js";
import { type Plain, plain } from "../results.ts";
import type { Jobs } from "./jobs.ts";
import type { MissingPart, Steps, TaskTable } from "./protocol.ts";

export interface Batch {
  answers: Plain<AnswersData>[];
  isFinished: boolean;
}

/** Steps to go on for once there is an answer, which spares a quick search a message for each. */
const stepsToGather = 20;

export function listing(
  api: Pick<MainModule, "startSearch" | "takeAnswers" | "bytesOfSearch">,
  jobs: Jobs,
): TaskTable["search"] {
  return function* (request, report) {
    const started = api.startSearch(request);
    if (started.missingPart) return started.missingPart as MissingPart;
    return yield* jobs.using(started, function* (job): Steps<Batch> {
      for (;;) {
        const answers = [];
        for (let steps = 0; steps < stepsToGather; steps += answers.length > 0 ? 1 : 0) {
          const goesOn = yield* jobs.advance(job, report);
          answers.push(...plain(api.takeAnswers(job)));
          if (!goesOn) return { answers, isFinished: true };
        }
        yield { output: { answers, isFinished: false }, bytes: () => api.bytesOfSearch(job) };
      }
    });
  };
}
