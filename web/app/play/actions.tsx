import { useEffect, useState } from "preact/hooks";
import type { Text } from "../locales/text.ts";
import { findShorter, shorterSearchReport } from "../state/searching.ts";
import type { ScriptFields, SolverResult } from "../state/session-format.ts";
import { isBig } from "../state/sizes.ts";
import { Button } from "../ui/controls.tsx";
import type { CubeRef } from "../ui/cube-view.tsx";
import { Fold } from "../ui/layout.tsx";
import { useSite, useStore, useText } from "../ui/use-site.ts";
import { useWork, type Work } from "../ui/use-work.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { RobotCard } from "./robot-card.tsx";
import { createSolving, type Search } from "./solving.ts";
import { useSolve } from "./use-solve.ts";

/** Every 3×3×3 has a solution this short, and the solver stops at the first unless time runs out. */
const longestNeeded = 20;

function summary(t: Text, { solution, pattern }: SolverResult, size: number): string {
  const { length: count, optimal } = solution;
  const goal = pattern ? t(`pattern.${pattern}`) : t("play.solved");
  if (optimal) return t("play.reachedInFewest", { goal, count });
  return size === 3 && count > longestNeeded
    ? t("play.reachedInTime", { goal, count })
    : t("play.reached", { goal, count });
}

function Shortening({ outcome, work }: { outcome: SolverResult; work: Work }) {
  const t = useText();
  const site = useSite();
  const { improve, playShorter } = useStore(createSolving);
  const { solution, shorter } = outcome;
  const best = shorter ?? solution;
  const { size } = site.session.script.value;
  const search = (how: Search) =>
    work.run(
      (options) => improve(options, how),
      (found) => found && shorterSearchReport(t, best.length, found, size),
    );

  // While the first answer plays, a moment more often finds a shorter one.
  useEffect(() => {
    if (shorter || isBig(size)) return undefined;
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
            disabled={isBig(size) && work.isBusy}
            onClick={() => search((cube, options) => findShorter(site, cube, options))}
          >
            {t("search.findShorter")}
          </Button>
        )}
        {shorter && (
          <Button kind="small" onClick={playShorter}>
            {t(shorter.optimal ? "play.playFewest" : "play.playShorter", { count: shorter.length })}
          </Button>
        )}
      </div>
      <WorkStatus work={work} />
      {!best.optimal && !isBig(size) && (
        <Fold title={t("play.prove")}>
          <p class="hint">{t("play.proofHint")}</p>
          <Button
            kind="small"
            onClick={() =>
              search((cube, options) => site.qt.solve(cube, { ...options, method: "optimal" }))
            }
          >
            {t("play.startProof")}
          </Button>
        </Fold>
      )}
    </>
  );
}

export function Actions({ element }: { element: CubeRef }) {
  const { t, session } = useSite();
  const work = useWork(session.script.value);
  const { solve, isThereAlready } = useSolve(element, work);
  const outcome = session.outcome.value;
  const isSolved = session.shown.value.isSolved();
  const { size } = session.script.value;

  /** The scramble that could not be a random state. */
  const [fallback, setFallback] = useState<ScriptFields>();

  async function scramble(): Promise<void> {
    const made = await work.run(session.scramble);
    setFallback(made?.isFallback ? session.script.peek() : undefined);
  }

  return (
    <div class="stack">
      <div class="actions">
        <Button kind={isSolved ? "primary" : undefined} onClick={scramble}>
          {t("play.scramble")}
        </Button>
        <Button kind={isSolved ? undefined : "primary"} onClick={() => solve(null)}>
          {t("play.solve")}
        </Button>
        <Button onClick={session.reset}>{t("play.reset")}</Button>
      </div>
      <p class="outcome" role="status">
        {isThereAlready ? t("play.solvedAlready") : outcome && summary(t, outcome, size)}
      </p>
      <p class="hint report" role="status">
        {fallback === session.script.value && t("play.ordinaryScramble")}
      </p>
      {outcome && !outcome.solution.optimal ? (
        <Shortening outcome={outcome} work={work} />
      ) : (
        <WorkStatus work={work} />
      )}
      {outcome && !isBig(size) && <RobotCard outcome={outcome} />}
    </div>
  );
}
