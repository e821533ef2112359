// Following a solution on a real cube, one page for each turn.

import { useEffect, useRef } from "preact/hooks";
import type { WorkOptions } from "../../engine/index.ts";
import { createGuide, type Instruction, type Plan } from "../state/guide.ts";
import { findShorter, shorterSearchReport, withSolutionListener } from "../state/searching.ts";
import { Chip } from "../ui/chip.tsx";
import { Button } from "../ui/controls.tsx";
import { CubeView, useCubeRef } from "../ui/cube-view.tsx";
import { useStepKeys } from "../ui/events.ts";
import { Card, Fold, Workspace } from "../ui/layout.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import { useWork } from "../ui/use-work.ts";
import { counted } from "../ui/words.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { HoldChanger, holdInWords } from "./hold-changer.tsx";
import { startOver } from "./starting-over.ts";
import { useStepAnimation } from "./use-step-animation.ts";

/** Up to this length the solver's first answer is a shortest one, or all but. */
const longestNotWorthShortening = 9;
const quietSearchMs = 800;

function TurnPage({ instruction, count }: { instruction: Instruction; count: string }) {
  const { move, side, color, words } = instruction;
  return (
    <>
      <p class="count">
        <span>{count}</span> <code>{move}</code>
      </p>
      <p class="instruction">
        {color && <Chip color={color} />} {words}
      </p>
      <p class="hint">
        {color && `That is the ${side} face. `}
        {move.endsWith("2") ? "Either way will do." : "As if you were looking straight at it."}
      </p>
    </>
  );
}

/** The first page says how to hold the cube, and the last that it is solved. */
function Page({ plan: { page, instructions, start } }: { plan: Plan }) {
  const count = instructions.length;
  const instruction = instructions[page - 1];
  if (instruction) return <TurnPage instruction={instruction} count={`${page} of ${count}`} />;
  if (page > count) return <p class="instruction outcome">Solved. Well done!</p>;
  return (
    <>
      <p class="count">
        {count > 0 ? `${counted(count, "turn")} to go` : "Your cube is already solved"}
      </p>
      <p class="instruction">{holdInWords(start)}</p>
    </>
  );
}

/** Looks for a shorter solution: briefly by itself, and for longer when asked. */
function Shortening({ plan: { entered, instructions } }: { plan: Plan }) {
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
      (found) => shorterSearchReport(instructions.length, found),
    );
  return (
    <>
      <div class="row">
        <Button kind="small" onClick={searchLonger}>
          Find shorter
        </Button>
      </div>
      <WorkStatus work={work} />
    </>
  );
}

function Printout({ plan: { start, instructions } }: { plan: Plan }) {
  return (
    <div class="printout">
      <p>{holdInWords(start)}.</p>
      <ol>
        {instructions.map(({ move, color, words }) => (
          <li>
            {color && <Chip color={color} />} {words} <code>{move}</code>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Guide({ plan }: { plan: Plan }) {
  const site = useSite();
  const guide = useStore(createGuide);
  const { start, instructions, path, page, made, hasStarted } = plan;
  const count = instructions.length;
  const isOnTurn = page >= 1 && page <= count;
  const isFinished = page > count;
  const mayShorten = start.size === 3 && count > longestNotWorthShortening && !hasStarted;

  const element = useCubeRef();
  const script = { size: start.size, state: start.toString("colors"), alg: path.moves.join(" ") };
  const showTurn = useStepAnimation(element, script, made);
  const replay = () => isOnTurn && void showTurn();
  useStepKeys(guide.go, replay);

  const heading = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <Workspace
      stage={<CubeView element={element} script={script} decoration={{ hint: isOnTurn }} />}
      height="medium"
    >
      <Card title="Follow the solution" hidesTitle>
        <div ref={heading} class="step" role="status" tabIndex={-1}>
          <Page plan={plan} />
          {/* Not where Next was, so that one press too many cannot clear the cube. */}
          {isFinished && (
            <Button
              kind="primary"
              onClick={() => startOver(site, start.size, { closesSteps: true })}
            >
              Solve another
            </Button>
          )}
        </div>
        <div class="actions">
          <Button disabled={page === 0} onClick={() => guide.go(-1)}>
            Back
          </Button>
          <Button disabled={!isOnTurn} onClick={replay}>
            Replay
          </Button>
          <Button
            kind={isFinished ? undefined : "primary"}
            disabled={isFinished}
            onClick={() => guide.go(1)}
          >
            {page === 0 ? "Start" : isFinished ? "Done" : "Next"}
          </Button>
        </div>
        <progress aria-label="Turns made" value={made} max={Math.max(count, 1)} />
      </Card>
      {mayShorten && <Shortening plan={plan} />}
      <Fold title="Hold it another way">
        <HoldChanger cube={plan.inHand} hold={plan.hold} />
      </Fold>
      <div class="row">
        <Button kind="small" onClick={() => print()}>
          Print the steps
        </Button>
        <Button kind="small" onClick={guide.editColors}>
          Edit the colors
        </Button>
      </div>
      <p class="hint">
        The arrow keys go on and back, and R replays.{" "}
        {start.size === 3 && !isFinished && (
          <>
            To understand it instead,{" "}
            <a href="#workspace=learn" onClick={guide.share}>
              learn with this cube
            </a>
            .
          </>
        )}
      </p>
      <Printout plan={plan} />
    </Workspace>
  );
}
