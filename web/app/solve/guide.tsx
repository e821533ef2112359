// Following a solution on a real cube, one page for each turn.

import { useEffect, useRef } from "preact/hooks";
import type { WorkOptions } from "../../engine/toolkit.ts";
import { createGuide, type Instruction, type Plan } from "../state/guide.ts";
import { findShorter, shorterSearchReport, withSolutionListener } from "../state/searching.ts";
import { Chip } from "../ui/chip.tsx";
import { Button } from "../ui/controls.tsx";
import { CubeView, useCubeRef } from "../ui/cube-view.tsx";
import { useStepKeys } from "../ui/events.ts";
import { Card, Fold, Workspace } from "../ui/layout.tsx";
import { useSite, useStore, useText } from "../ui/use-site.ts";
import { useWork } from "../ui/use-work.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { HoldChanger, holdInWords } from "./hold-changer.tsx";
import { startOver } from "./starting-over.ts";
import { useStepAnimation } from "./use-step-animation.ts";

/** Up to this length the solver's first answer is a shortest one, or all but. */
const longestNotWorthShortening = 9;
const quietSearchMs = 800;

function TurnInWords({ instruction: { side, color, turn } }: { instruction: Instruction }) {
  const t = useText();
  const face = color ? t(`color.${color}`) : t(`side.${side}`);
  return (
    <>
      {color && <Chip color={color} />} {t(`guide.turn.${turn}`, { face })}
    </>
  );
}

function TurnPage({ instruction, count }: { instruction: Instruction; count: string }) {
  const t = useText();
  const { move, side, color, turn } = instruction;
  return (
    <>
      <p class="count">
        <span>{count}</span> <code>{move}</code>
      </p>
      <p class="instruction">
        <TurnInWords instruction={instruction} />
      </p>
      <p class="hint">
        {color && t("guide.thatIsSide", { side: t(`side.${side}`) })}{" "}
        {turn === "double" ? t("guide.eitherWay") : t("guide.facing")}
      </p>
    </>
  );
}

/** The first page says how to hold the cube, and the last that it is solved. */
function Page({ plan: { page, instructions, start } }: { plan: Plan }) {
  const t = useText();
  const count = instructions.length;
  const instruction = instructions[page - 1];
  if (instruction)
    return (
      <TurnPage
        instruction={instruction}
        count={t("common.numberOfCount", { number: page, count })}
      />
    );
  if (page > count) return <p class="instruction outcome">{t("guide.solved")}</p>;
  return (
    <>
      <p class="count">{count > 0 ? t("guide.turnsToGo", { count }) : t("guide.solvedAlready")}</p>
      <p class="instruction">{holdInWords(t, start)}</p>
    </>
  );
}

/** Looks for a shorter solution: briefly by itself, and for longer when asked. */
function Shortening({ plan: { entered, instructions } }: { plan: Plan }) {
  const t = useText();
  const site = useSite();
  const { offerSolution } = useStore(createGuide);
  const work = useWork();
  const offering = (options: WorkOptions) =>
    withSolutionListener(options, (found) => offerSolution(entered, found));
  useEffect(() => {
    const controller = new AbortController();
    const options = offering({ signal: controller.signal });
    site.qt.solve(entered, { ...options, improveMs: quietSearchMs }).catch(() => undefined);
    return () => controller.abort();
  }, []);
  const searchLonger = () =>
    work.run(
      (options) => findShorter(site, entered, offering(options)),
      (found) => shorterSearchReport(t, instructions.length, found),
    );
  return (
    <>
      <div class="row">
        <Button kind="small" onClick={searchLonger}>
          {t("search.findShorter")}
        </Button>
      </div>
      <WorkStatus work={work} />
    </>
  );
}

function Printout({ plan: { start, instructions } }: { plan: Plan }) {
  const t = useText();
  return (
    <div class="printout">
      <p>{holdInWords(t, start)}</p>
      <ol>
        {instructions.map((instruction) => (
          <li>
            <TurnInWords instruction={instruction} /> <code>{instruction.move}</code>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Guide({ plan }: { plan: Plan }) {
  const t = useText();
  const site = useSite();
  const guide = useStore(createGuide);
  const { start, instructions, path, page, made, hasStarted } = plan;
  const count = instructions.length;
  const isOnTurn = page >= 1 && page <= count;
  const isFinished = page > count;
  const mayShorten = start.size === 3 && count > longestNotWorthShortening && !hasStarted;

  const element = useCubeRef();
  const alg = path.moves.join(" ");
  const showTurn = useStepAnimation(element, start, alg, made);
  const replay = () => isOnTurn && void showTurn();
  useStepKeys(guide.go, replay);

  const heading = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <Workspace
      stage={
        <CubeView element={element} shows={{ cube: start, alg }} decoration={{ hint: isOnTurn }} />
      }
      height="medium"
    >
      <Card title={t("guide.title")} hidesTitle>
        <div ref={heading} class="step" role="status" tabIndex={-1}>
          <Page plan={plan} />
          {/* Not where Next was, so that one press too many cannot clear the cube. */}
          {isFinished && (
            <Button
              kind="primary"
              onClick={() => startOver(site, start.size, { closesSteps: true })}
            >
              {t("guide.another")}
            </Button>
          )}
        </div>
        <div class="actions">
          <Button disabled={page === 0} onClick={() => guide.go(-1)}>
            {t("common.back")}
          </Button>
          <Button disabled={!isOnTurn} onClick={replay}>
            {t("guide.replay")}
          </Button>
          <Button
            kind={isFinished ? undefined : "primary"}
            disabled={isFinished}
            onClick={() => guide.go(1)}
          >
            {page === 0 ? t("guide.start") : isFinished ? t("guide.done") : t("common.next")}
          </Button>
        </div>
        <progress aria-label={t("guide.progress")} value={made} max={Math.max(count, 1)} />
      </Card>
      {mayShorten && <Shortening plan={plan} />}
      <Fold title={t("guide.otherHold")}>
        <HoldChanger cube={plan.inHand} hold={plan.hold} />
      </Fold>
      <div class="row">
        <Button kind="small" onClick={() => print()}>
          {t("guide.print")}
        </Button>
        <Button kind="small" onClick={guide.editColors}>
          {t("guide.edit")}
        </Button>
      </div>
      <p class="hint">
        {t("guide.keys")}{" "}
        {start.size === 3 &&
          !isFinished &&
          t.rich("guide.learnInstead", {
            link: (content) => (
              <a href="#workspace=learn" onClick={guide.share}>
                {content}
              </a>
            ),
          })}
      </p>
      <Printout plan={plan} />
    </Workspace>
  );
}
