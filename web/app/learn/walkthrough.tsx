import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { Cube, SolveOptions } from "../../engine/index.ts";
import { stored } from "../state/storage.ts";
import { Button } from "../ui/controls.tsx";
import { CubeView, useCubeRef } from "../ui/cube-view.tsx";
import { useStepKeys } from "../ui/events.ts";
import { Card, Workspace } from "../ui/layout.tsx";
import { capitalized, counted } from "../ui/words.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { useLesson } from "./lesson.ts";
import { StepText } from "./step-text.tsx";

/** For each method, the cube that was last walked through and how far. */
const places = stored(
  "lessons",
  v.record(v.string(), v.object({ state: v.string(), step: v.number() })),
  {},
);

interface Props {
  cube: Cube;
  method: NonNullable<SolveOptions["method"]>;
  header: ComponentChildren;
  children?: ComponentChildren;
}

/** An explained solution, a step at a time. Pieces that do not matter yet are dimmed. */
export function Walkthrough({ cube, method, header, children }: Props) {
  const element = useCubeRef();
  const [lesson, work] = useLesson(cube, method);
  const [playing, setPlaying] = useState(-1);
  const state = cube.toString("colors");
  const steps = lesson?.steps ?? [];
  const saved = places.value[method];
  const number = saved?.state === state ? Math.min(saved.step, steps.length) : 0;
  const step = steps[number];

  const goTo = (wanted: number) =>
    (places.value = {
      ...places.value,
      [method]: { state, step: Math.max(0, Math.min(steps.length, wanted)) },
    });
  const replay = () => {
    element.current?.seek(0);
    element.current?.play();
  };
  useStepKeys((count) => goTo(number + count), replay);
  useLayoutEffect(() => setPlaying(-1), [step]);

  const shown = step?.before ?? steps.at(-1)?.before.apply(steps.at(-1)?.alg ?? "") ?? cube;
  const spotsOf = (stickers: number[] = []) =>
    stickers.map((sticker) => shown.stickers.indexOf(sticker));
  const stage = (
    <CubeView
      element={element}
      controls
      script={{ size: cube.size, state: shown.toString("colors"), alg: step?.alg ?? "" }}
      decoration={{
        focus: step?.stageStickers,
        highlight:
          playing < 0 && step && step.pieceStickers.length <= 3
            ? spotsOf(step.pieceStickers)
            : undefined,
      }}
      on={{
        movestart: ({ index }) => setPlaying(index - 1),
        statechange: ({ index }) => setPlaying(index - 1),
      }}
    />
  );

  return (
    <Workspace stage={stage} height="medium">
      {header}
      <WorkStatus work={work} />
      {steps.length > 0 && (
        <Card
          title={step ? capitalized(step.stage.name) : "Solved"}
          tools={
            step && (
              <span class="hint">
                {number + 1} of {steps.length}
              </span>
            )
          }
        >
          <div class="actions">
            <Button disabled={number === 0} onClick={() => goTo(number - 1)}>
              Back
            </Button>
            <Button
              kind={step && playing < 0 ? "primary" : undefined}
              disabled={!step}
              onClick={replay}
            >
              Show me
            </Button>
            <Button
              kind={step && playing >= 0 ? "primary" : undefined}
              disabled={!step}
              onClick={() => goTo(number + 1)}
            >
              Next
            </Button>
          </div>
          <div class="stack" role="status">
            <p class="hint">{step?.stage.goal ?? "That is the whole method."}</p>
            {step && <StepText step={step} current={playing} />}
          </div>
        </Card>
      )}
      {lesson && steps.length > 0 && (
        <Card title="Stages">
          <ol class="stages">
            {lesson.stages.map((each) => (
              <li>
                <button
                  type="button"
                  aria-current={each === step?.stage ? "step" : undefined}
                  disabled={each.steps.length === 0}
                  onClick={() => goTo(steps.findIndex((candidate) => candidate.stage === each))}
                >
                  {capitalized(each.name)}{" "}
                  <span class="hint">
                    {each.steps.length > 0 ? counted(each.steps.length, "step") : "done"}
                  </span>
                </button>
              </li>
            ))}
          </ol>
        </Card>
      )}
      {children}
    </Workspace>
  );
}
