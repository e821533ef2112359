import {
  type Cube,
  QuarterturnError,
  type Solution,
  type SolveOptions,
  type WorkOptions,
} from "../../engine/toolkit.ts";
import type { Text } from "../locales/text.ts";
import type { Site } from "../site.ts";

export const shorterSearchSeconds = 4;

/** Passes on progress, and tells of each solution as it comes. */
export function withSolutionListener(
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
export async function findShorter(
  { qt, notices }: Site,
  cube: Cube,
  options: SolveOptions,
): Promise<Solution> {
  await qt.prepare("deep", options).catch((error: unknown) => {
    if (!(error instanceof QuarterturnError && error.code === "out-of-memory")) throw error;
    notices.notify({ text: error.message });
  });
  const improveMs = 1000 * shorterSearchSeconds;
  return qt.solve(cube, { ...options, improveMs, timeoutMs: improveMs + 2000 });
}

/** What to say when `findShorter` has ended on `found`, having started from `known` moves. */
export function shorterSearchReport(t: Text, known: number, found: Solution): string {
  if (found.length < known) return t("search.foundShorter", { count: found.length });
  return found.optimal
    ? t("search.noneShorter")
    : t("search.nothingShorter", { seconds: shorterSearchSeconds });
}
