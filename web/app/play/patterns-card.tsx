import { type CubeRef, CubeView } from "../ui/cube-view.tsx";
import { Fold } from "../ui/layout.tsx";
import { useSite } from "../ui/use-site.ts";
import { useWork } from "../ui/use-work.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { patterns } from "./patterns.ts";
import { useSolve } from "./use-solve.ts";

export function PatternsCard({ element }: { element: CubeRef }) {
  const { qt, session } = useSite();
  const work = useWork(session.script.value);
  const { solve, isThereAlready } = useSolve(element, work);
  const { size, scheme, hold } = session.shown.value;
  if (size !== 3) return null;
  const solved = qt.cube(3, { scheme }).heldAs(hold ?? {});
  return (
    <Fold title="Patterns">
      <p class="hint">From wherever your cube is now, straight to a pattern.</p>
      <div class="gallery">
        {Object.entries(patterns).map(([name, setup]) => (
          <button type="button" aria-label={name} onClick={() => void solve(name)}>
            <CubeView look="thumbnail" script={{ state: solved.toString("colors"), setup }} />
            {name}
          </button>
        ))}
      </div>
      <p class="outcome" role="status">
        {isThereAlready && "It shows that pattern already."}
      </p>
      <WorkStatus work={work} />
    </Fold>
  );
}
