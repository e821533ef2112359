import { Button } from "./controls.tsx";
import { Problem } from "./layout.tsx";
import type { Work } from "./use-work.ts";

function describe({ tables, solution, bound }: Work["progress"]): string {
  if (tables) return `Building tables: ${Math.floor(tables.fraction * 100)}%`;
  const found = solution ? `Found ${solution.length} moves. Looking for fewer…` : "Searching…";
  return bound && bound.lowerBound > 9 ? `${found} It takes at least ${bound.lowerBound}.` : found;
}

export function WorkStatus({ work }: { work: Work }) {
  return (
    <>
      {work.isBusy && (
        <div class="work">
          <span>{describe(work.progress)}</span>
          <Button kind="small" onClick={work.cancel}>
            Cancel
          </Button>
          {work.progress.tables ? (
            <progress aria-label="Progress" value={work.progress.tables.fraction} />
          ) : (
            <progress key="unknown" aria-label="Progress" />
          )}
        </div>
      )}
      <p class="hint report" role="status">
        {work.report}
      </p>
      <Problem text={work.problem} />
    </>
  );
}
