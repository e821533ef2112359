import { duration } from "../locales/duration.ts";
import type { Text } from "../locales/text.ts";
import { Button } from "./controls.tsx";
import { Problem } from "./layout.tsx";
import { useText } from "./use-site.ts";
import { lowestTellingBound, type Work } from "./use-work.ts";

function sentences(t: Text, progress: Work["progress"], showsOwnBest: boolean) {
  const { tables, search, solution, bound, depth, estimate } = progress;
  const time = estimate && duration(estimate.remainingMs / 1000);
  if (tables) {
    const percent = Math.floor(tables.fraction * 100);
    return [t("search.buildingTables", { percent }), time && t("search.timeLeft", { time })];
  }
  if (search && !solution)
    return [t("search.searchingShare", { percent: Math.floor(search.fraction * 100) })];
  const lowerBound = bound?.lowerBound ?? 0;
  const proven = lowerBound > lowestTellingBound && t("search.noneUpTo", { count: lowerBound - 1 });
  const found =
    solution &&
    !showsOwnBest &&
    t(proven ? "search.bestSoFar" : "search.lookingForFewer", { count: solution.length });
  if (time)
    return [found, proven, t("search.depthTakes", { depth: depth?.depth ?? lowerBound, time })];
  if (depth) return [found, proven, t("search.atDepth", depth)];
  return [found || t("search.searching"), proven];
}

/** `showsOwnBest` is for a view that has the best solution on screen already. */
export function WorkStatus({ work, showsOwnBest = false }: { work: Work; showsOwnBest?: boolean }) {
  const t = useText();
  const { tables, search, solution, table } = work.progress;
  const measured = tables ?? (solution ? undefined : search);
  return (
    <>
      {work.isBusy && (
        <div class="work">
          <span>{sentences(t, work.progress, showsOwnBest).filter(Boolean).join(" ")}</span>
          <Button kind="small" onClick={work.cancel}>
            {t("common.cancel")}
          </Button>
          {measured ? (
            <progress aria-label={t("search.progress")} value={measured.fraction} />
          ) : (
            <progress key="unknown" aria-label={t("search.progress")} />
          )}
        </div>
      )}
      <p class="hint report" role="status">
        {work.report && t(work.report)}
        {table?.shortage && t(`proof.shortage.${table.shortage}`, { megabytes: table.memoryMb })}
      </p>
      <Problem text={work.problem} />
    </>
  );
}
