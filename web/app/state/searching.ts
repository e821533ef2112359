import type { Cube, Solution, SolveOptions, WorkOptions } from "../../engine/index.ts";
import { QuarterturnError } from "../../engine/index.ts";
import { qt } from "../engine.ts";
import { notify } from "./notices.ts";

/** Passes on progress, and tells of each solution as it comes. */
export function hearing(
  options: WorkOptions,
  onSolution: (solution: Solution) => void,
): WorkOptions {
  return {
    ...options,
    onProgress: (progress) => {
      options.onProgress?.(progress);
      if (progress.type === "solution") onSolution(progress);
    },
  };
}

/** Searches for some seconds with the deep tables or, if there is no room for them, without. */
export async function findShorter(cube: Cube, options: SolveOptions): Promise<Solution> {
  await qt.prepare("deep", options).catch((error: unknown) => {
    if (!(error instanceof QuarterturnError && error.code === "out-of-memory")) throw error;
    notify({ text: error.message });
  });
  return qt.solve(cube, { ...options, improveMs: 4000, timeoutMs: 6000 });
}
