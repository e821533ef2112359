import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Cube, FullHold, WorkOptions } from "../../engine/index.ts";
import { defaultViewpoint } from "../../picture/scene.ts";
import { qt } from "../engine.ts";
import { findShorter, hearing } from "../state/searching.ts";
import { Chip } from "../ui/chip.tsx";
import { Button } from "../ui/controls.tsx";
import { CubeView, useCubeRef } from "../ui/cube-view.tsx";
import { useStepKeys } from "../ui/events.ts";
import { HoldPicker } from "../ui/hold-picker.tsx";
import { Card, Fold, Workspace } from "../ui/layout.tsx";
import { useWork } from "../ui/use-work.ts";
import { counted } from "../ui/words.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { blankDraft, edit } from "./draft.ts";
import {
  guide,
  type Instruction,
  offerSolution,
  type plan,
  setHold,
  updateGuide,
} from "./guide-state.ts";

function holdInWords(cube: Cube): string {
  if (cube.hold)
    return `Hold the cube with ${cube.hold.top} on top and ${cube.hold.front} toward you`;
  const [top, right, front] = cube.pieceAt("URF").colors;
  return `Hold the cube so that its top front right corner has ${top ?? ""} on top, ${front ?? ""} toward you and ${right ?? ""} on the right`;
}

function Step({
  instruction: { move, side, color, words },
  count,
}: {
  instruction: Instruction;
  count: string;
}) {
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

function HoldChanger({ cube, hold }: { cube: Cube; hold: FullHold }) {
  if (cube.hold)
    return <HoldPicker scheme={cube.scheme} top={hold.top} right={hold.right} onChange={setHold} />;
  const rotate = (rotation: string) =>
    setHold(qt.toColorMoves(rotation, hold, { scheme: cube.scheme }).hold);
  return (
    <>
      <p>{holdInWords(cube)}.</p>
      <div class="row">
        <Button kind="small" onClick={() => rotate("y")}>
          Turn it left
        </Button>
        <Button kind="small" onClick={() => rotate("y'")}>
          Turn it right
        </Button>
        <Button kind="small" onClick={() => rotate("x'")}>
          Tip it toward me
        </Button>
      </div>
    </>
  );
}

export function Guide({
  start,
  hold,
  instructions,
  page,
}: NonNullable<typeof plan.value> & { page: number }) {
  const element = useCubeRef();
  const heading = useRef<HTMLDivElement>(null);
  const count = instructions.length;
  const made = Math.max(0, Math.min(page - 1, count));
  const instruction = instructions[page - 1];
  const moves = instructions.map(({ move }) => move);
  const alg = moves.join(" ");
  const shownAlg = useRef<string>(undefined);
  const trip = useRef(0);

  useLayoutEffect(() => {
    const cube = element.current;
    if (!cube) return;
    trip.current += 1;
    if (shownAlg.current === alg && Math.abs(made - cube.index) === 1 && !cube.animating)
      void cube.step(made - cube.index);
    else cube.seek(made);
    shownAlg.current = alg;
    cube.viewpoint = defaultViewpoint;
  }, [page, alg, hold.top, hold.right]);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  const go = (steps: number) =>
    updateGuide({
      hasStarted: true,
      page: Math.max(0, Math.min(count + 1, (guide.peek()?.page ?? 0) + steps)),
    });
  const replay = async () => {
    if (!instruction) return;
    const own = (trip.current += 1);
    element.current?.seek(made);
    await element.current?.step(1);
    setTimeout(() => own === trip.current && element.current?.seek(made), 600);
  };
  useStepKeys(go, () => void replay());
  const { state = "", hasStarted } = guide.value ?? {};
  const work = useWork(hasStarted);
  const mayImprove = start.size === 3 && count > 9 && !hasStarted;
  const search = (options: WorkOptions) =>
    [
      qt.parseCube(state, { format: "colors" }),
      hearing(options, (found) => offerSolution(state, found)),
    ] as const;
  useEffect(() => {
    const controller = new AbortController();
    const [cube, options] = search({ signal: controller.signal });
    if (mayImprove) qt.solve(cube, { ...options, improveMs: 800 }).catch(() => undefined);
    return () => controller.abort();
  }, [hasStarted]);
  const startOver = () => {
    edit(blankDraft(start.size));
    guide.value = null;
  };

  const stage = (
    <CubeView
      element={element}
      script={{ size: start.size, state: start.toString("colors"), alg }}
      decoration={{ hint: instruction !== undefined }}
    />
  );
  return (
    <Workspace stage={stage} height="medium">
      <Card title="Follow the solution" hidesTitle>
        <div ref={heading} class="step" role="status" tabIndex={-1}>
          {page === 0 && (
            <>
              <p class="count">
                {count > 0 ? `${counted(count, "turn")} to go` : "Your cube is already solved"}
              </p>
              <p class="instruction">{holdInWords(start)}</p>
            </>
          )}
          {instruction && <Step instruction={instruction} count={`${page} of ${count}`} />}
          {page > count && <p class="instruction outcome">Solved. Well done!</p>}
        </div>
        <div class="actions">
          <Button disabled={page === 0} onClick={() => go(-1)}>
            Back
          </Button>
          {instruction && <Button onClick={replay}>Replay</Button>}
          <Button key="next" kind="primary" onClick={page > count ? startOver : () => go(1)}>
            {page === 0 ? "Start" : page > count ? "Solve another" : "Next"}
          </Button>
        </div>
        <progress aria-label="Turns made" value={made} max={Math.max(count, 1)} />
      </Card>
      <WorkStatus work={work} />
      <Fold title="Hold it another way">
        <HoldChanger cube={start.apply(moves.slice(0, made).join(" "))} hold={hold} />
      </Fold>
      <div class="row">
        {mayImprove && (
          <Button
            kind="small"
            onClick={() => work.run((options) => findShorter(...search(options)))}
          >
            Find shorter
          </Button>
        )}
        <Button kind="small" onClick={() => print()}>
          Print the steps
        </Button>
        <Button kind="small" onClick={() => (guide.value = null)}>
          Edit the colors
        </Button>
      </div>
      <p class="hint">
        The arrow keys go on and back, and R replays. To understand it instead,{" "}
        <a href="#workspace=learn">learn with this cube</a>.
      </p>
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
    </Workspace>
  );
}
