// What the module with the search for any goal can be asked.

import type { CubeData } from "../cube.ts";
import { QuarterturnError } from "../errors.ts";
import createModule, {
  type CaseData,
  type FittedData,
  type MainModule,
  type QuestionData,
  type ReconstructedData,
} from "../generated/search.js";
import { type Plain, plain, unwrap } from "../results.ts";
import type { FullCosts } from "../robot-costs.ts";
import type { Insertion } from "../search-types.ts";
import { instantiate } from "../wasm.ts";
import { jobTasks } from "./job-tasks.ts";
import { runJob } from "./job.ts";
import type { StartTasks, Steps } from "./protocol.ts";
import { Stopwatch } from "./stopwatch.ts";

export interface SearchTasks {
  /** Searches until it has some answers, and then waits to be asked again: none pile up unread. */
  search: {
    input: {
      /** Chosen by the caller, so that it can end a search of which it has heard nothing yet. */
      key: number;
      /** With the first request only. */
      start: { state: CubeData | string; question: Plain<QuestionData> } | undefined;
    };
    output: { answers: { algs: string; length: number }[]; isFinished: boolean };
  };
  endSearch: { input: { key: number }; output: undefined };
  insertions: {
    input: { state: CubeData | string; skeleton: string; count: number };
    output: Insertion[];
  };
  cheaper: {
    input: { cube: CubeData; known: string; costs: FullCosts; improveMs: number };
    output: string;
  };
  cases: { input: undefined; output: Plain<CaseData>[] };
  cubeWithCase: { input: { id: string; seed: string }; output: CubeData };
  fitSequence: { input: { id: string; cube: CubeData; alg: string }; output: Plain<FittedData> };
  reconstruct: { input: { start: CubeData; alg: string }; output: Plain<ReconstructedData>[] };
}

const budget = 50_000;
/** Steps to go on for once there is an answer, which spares a quick search a message for each. */
const stepsToGather = 8;

interface Running {
  id: number;
  /** The last that was reported. */
  depth: number;
}

function* answersOf(api: MainModule, running: Running): Steps<SearchTasks["search"]["output"]> {
  const answers = [];
  let percent: number | undefined;
  for (let gathered = 0; gathered < stepsToGather; gathered += answers.length > 0 ? 1 : 0) {
    const {
      answers: found,
      depth,
      tables,
      isFinished,
    } = unwrap(api.stepSearch(running.id, budget));
    answers.push(...found);
    if (isFinished) return { answers, isFinished };
    const before = percent;
    percent = tables === undefined ? undefined : Math.floor(tables * 100);
    if (tables !== undefined) {
      yield percent === before ? undefined : { type: "tables", fraction: tables };
    } else if (depth > running.depth || before !== undefined) {
      running.depth = depth;
      yield { type: "depth", depth };
    } else {
      yield;
    }
  }
  return { answers, isFinished: false };
}

function* cheaper(
  api: MainModule,
  { cube, known, costs, improveMs }: SearchTasks["cheaper"]["input"],
): Steps<string> {
  const id = api.startCheaper(cube, known, costs);
  const watch = new Stopwatch();
  try {
    while (watch.elapsedMs < improveMs) {
      api.buildTablesForCheaper(id, budget);
      if (watch.time(() => api.searchCheaper(id, budget))) break;
      yield;
    }
    return plain(api.cheapestSolution(id, cube.size));
  } finally {
    api.endCheaper(id);
  }
}

const inOneStep = <Input, Output>(work: (input: Input) => Output) =>
  function* (input: Input): Steps<Output> {
    yield; // a request that is canceled at once costs nothing
    return work(input);
  };

export const startTasks: StartTasks = async (wasm, _cacheDir, textOf) => {
  const api = await instantiate(createModule, wasm);
  api.setLanguage(textOf);
  const searches = new Map<number, Running>();

  function end(key: number): void {
    const running = searches.get(key);
    if (running) api.endSearch(running.id);
    searches.delete(key);
  }

  return {
    solve: jobTasks(api, (job, times) => runJob(api, job, times)).solve,
    *search({ key, start }) {
      if (start)
        searches.set(key, { id: unwrap(api.startSearch(start.state, start.question)), depth: 0 });
      const running = searches.get(key);
      if (!running)
        throw new QuarterturnError("aborted", "The solver was restarted, and lost this search.");
      let isOver = true;
      try {
        const batch = yield* answersOf(api, running);
        isOver = batch.isFinished;
        return batch;
      } finally {
        if (isOver) end(key);
      }
    },
    *endSearch({ key }) {
      yield;
      end(key);
      return undefined;
    },
    insertions: inOneStep(({ state, skeleton, count }) =>
      unwrap(api.findInsertions(state, skeleton, count)),
    ),
    cheaper: (input) => cheaper(api, input),
    cases: inOneStep(() => plain(api.listCases())),
    cubeWithCase: inOneStep(({ id, seed }) => unwrap(api.cubeWithCase(id, seed))),
    fitSequence: inOneStep(({ id, cube, alg }) => unwrap(api.fitSequence(id, cube, alg))),
    reconstruct: inOneStep(({ start, alg }) => unwrap(api.reconstruct(start, alg))),
  };
};
