import type { ReadonlySignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { qt } from "../engine.ts";
import { scramble } from "../state/actions.ts";
import { findShorter } from "../state/searching.ts";
import { blankSession, change, reading, session } from "../state/session.ts";
import { Button } from "../ui/controls.tsx";
import { Fold } from "../ui/layout.tsx";
import { useWork } from "../ui/use-work.ts";
import { counted } from "../ui/words.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { RobotCard } from "./robot-card.tsx";
import { improve, outcome, type Outcome, perform, solve } from "./solving.ts";
import { stopwatch } from "./timer.tsx";

function summary({ solution: { length, optimal }, goal }: Outcome): string {
  if (length === 0) return goal ? "It shows that pattern already." : "This cube is already solved.";
  return `${goal?.name ?? "Solved"} in ${counted(length, "move")}${optimal ? ", the fewest possible" : ""}.`;
}

function reset(): void {
  const { size, dialect } = session.peek();
  stopwatch.clear();
  change({ ...blankSession, size, dialect });
}

export function Actions({ index }: { index: ReadonlySignal<number> }) {
  const work = useWork(session.value);
  const now = outcome.value;
  const isSolved = reading.value.end.isSolved();

  // While the first answer plays, a moment more often finds a shorter one.
  useEffect(() => {
    if (!now || now.solution.optimal) return undefined;
    const controller = new AbortController();
    improve({ signal: controller.signal }, (cube, options) =>
      qt.solve(cube, { ...options, improveMs: 500 }),
    ).catch(() => undefined);
    return () => controller.abort();
  }, [now?.cube]);

  return (
    <div class="stack">
      <div class="actions">
        <Button
          kind={isSolved ? "primary" : undefined}
          onClick={async () => (await work.run(scramble)) && stopwatch.arm()}
        >
          Scramble
        </Button>
        <Button kind={isSolved ? undefined : "primary"} onClick={() => work.run(solve)}>
          Solve
        </Button>
        <Button onClick={reset}>Reset</Button>
      </div>
      <p class="outcome" role="status">
        {now && summary(now)}
      </p>
      {now && !now.solution.optimal && (
        <div class="row">
          {now.shorter && (
            <Button
              kind="small"
              onClick={() =>
                perform({ ...now, solution: now.shorter ?? now.solution, shorter: undefined })
              }
            >
              Play a shorter one: {counted(now.shorter.length, "move")}
              {now.shorter.optimal && ", the fewest"}
            </Button>
          )}
          <Button kind="small" onClick={() => work.run((options) => improve(options, findShorter))}>
            Find shorter
          </Button>
        </div>
      )}
      <WorkStatus work={work} />
      {now && !now.solution.optimal && (
        <Fold title="Prove the shortest">
          <p class="hint">
            Up to 16 moves this takes seconds. A random cube needs about 18, and may take very long:
            many minutes, or hours. You can cancel and keep the best so far.
          </p>
          <Button
            kind="small"
            onClick={() =>
              work.run((given) =>
                improve(given, (cube, options) =>
                  qt.solve(cube, { ...options, method: "optimal" }),
                ),
              )
            }
          >
            Start the proof
          </Button>
        </Fold>
      )}
      {now?.solution.alg && <RobotCard outcome={now} index={index} />}
    </div>
  );
}
