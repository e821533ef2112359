import { useEffect } from "preact/hooks";
import { findShorter, shorterSearchReport } from "../state/searching.ts";
import type { Outcome } from "../state/session-format.ts";
import { Button } from "../ui/controls.tsx";
import type { CubeRef } from "../ui/cube-view.tsx";
import { Fold } from "../ui/layout.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import { useWork, type Work } from "../ui/use-work.ts";
import { counted } from "../ui/words.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { RobotCard } from "./robot-card.tsx";
import { createSolving, type Search } from "./solving.ts";
import { createStopwatch } from "./stopwatch.ts";
import { useSolve } from "./use-solve.ts";

/** Every 3×3×3 has a solution this short, and the solver stops at the first unless time runs out. */
const longestNeeded = 20;

function summary({ solution: { length, optimal }, pattern }: Outcome): string {
  const result = `${pattern ?? "Solved"} in ${counted(length, "move")}`;
  if (optimal) return `${result}, the fewest possible.`;
  return length > longestNeeded ? `${result}. Time ran out before a shorter way.` : `${result}.`;
}

function Shortening({ outcome, work }: { outcome: Outcome; work: Work }) {
  const site = useSite();
  const { improve, playShorter } = useStore(createSolving);
  const { solution, shorter } = outcome;
  const best = shorter ?? solution;
  const search = (how: Search) =>
    work.run(
      (options) => improve(options, how),
      (found) => found && shorterSearchReport(best.length, found),
    );

  // While the first answer plays, a moment more often finds a shorter one.
  useEffect(() => {
    if (shorter) return undefined;
    const controller = new AbortController();
    improve({ signal: controller.signal }, (cube, options) =>
      site.qt.solve(cube, { ...options, improveMs: 500 }),
    ).catch(() => undefined);
    return () => controller.abort();
  }, [solution.alg]);

  return (
    <>
      <div class="row">
        {!best.optimal && (
          <Button
            kind="small"
            onClick={() => search((cube, options) => findShorter(site, cube, options))}
          >
            Find shorter
          </Button>
        )}
        {shorter && (
          <Button kind="small" onClick={playShorter}>
            Play a shorter one: {counted(shorter.length, "move")}
            {shorter.optimal && ", the fewest"}
          </Button>
        )}
      </div>
      <WorkStatus work={work} />
      {!best.optimal && (
        <Fold title="Prove the shortest">
          <p class="hint">
            Up to 16 moves this takes seconds. A random cube needs about 18, and may take very long:
            many minutes, or hours. You can cancel and keep the best so far.
          </p>
          <Button
            kind="small"
            onClick={() =>
              search((cube, options) => site.qt.solve(cube, { ...options, method: "optimal" }))
            }
          >
            Start the proof
          </Button>
        </Fold>
      )}
    </>
  );
}

export function Actions({ element }: { element: CubeRef }) {
  const { session } = useSite();
  const stopwatch = useStore(createStopwatch);
  const work = useWork(session.script.value);
  const { solve, isThereAlready } = useSolve(element, work);
  const outcome = session.outcome.value;
  const isSolved = session.shown.value.isSolved();

  return (
    <div class="stack">
      <div class="actions">
        <Button
          kind={isSolved ? "primary" : undefined}
          onClick={async () => (await work.run(session.scramble)) && stopwatch.arm()}
        >
          Scramble
        </Button>
        <Button kind={isSolved ? undefined : "primary"} onClick={() => solve(null)}>
          Solve
        </Button>
        <Button onClick={session.reset}>Reset</Button>
      </div>
      <p class="outcome" role="status">
        {isThereAlready ? "This cube is already solved." : outcome && summary(outcome)}
      </p>
      {outcome && !outcome.solution.optimal ? (
        <Shortening outcome={outcome} work={work} />
      ) : (
        <WorkStatus work={work} />
      )}
      {outcome && <RobotCard outcome={outcome} />}
    </div>
  );
}
