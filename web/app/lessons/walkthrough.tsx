import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../ui/controls.tsx";
import { CubeView, useCubeRef } from "../ui/cube-view.tsx";
import { useStepKeys } from "../ui/events.ts";
import { Card, Workspace } from "../ui/layout.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import { useWork } from "../ui/use-work.ts";
import { capitalized } from "../ui/words.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { spotsOn } from "./lesson.ts";
import { createLessons, type TeachingMethod } from "./lessons.ts";
import { StageList } from "./stage-list.tsx";
import { StepText } from "./step-text.tsx";

interface Props {
  method: TeachingMethod;
  children: ComponentChildren;
}

/** The shared cube's explained solution, a step at a time. Pieces that do not matter yet are dimmed. */
export function Walkthrough({ method, children }: Props) {
  const { t, qt, session } = useSite();
  const lessons = useStore(createLessons);
  const element = useCubeRef();
  const cube = session.shown.value.size === 3 ? session.shown.value : qt.cube(3);
  const hasLesson = lessons.hasLesson(method);
  const { lesson, place } = (hasLesson ? lessons.current(method) : undefined) ?? {};
  const { step: number = 0, made = 0 } = place ?? {};
  const steps = lesson?.steps ?? [];
  const step = steps[number];

  const wanted = hasLesson && !lesson ? cube.toString("colors") : undefined;
  const work = useWork(wanted);
  useEffect(() => {
    if (wanted) void work.run((options) => lessons.load(method, options));
  }, [wanted]);

  /** The move that is under way, or was made last; -1 before the first. */
  const [playing, setPlaying] = useState(-1);
  useLayoutEffect(() => setPlaying(made - 1), [step]);

  const goTo = (to: number, movesMade = 0) => {
    if (lesson)
      lessons.goTo(method, { step: Math.max(0, Math.min(steps.length, to)), made: movesMade });
  };
  const replay = () => {
    element.current?.seek(0);
    element.current?.play();
  };
  useStepKeys((count) => goTo(number + count), replay);

  const shown = step?.before ?? lesson?.path.cubes.at(-1) ?? cube;
  const isPieceMarked = playing < 0 && step && step.pieceStickers.length <= 3;
  const stage = (
    <CubeView
      element={element}
      controls
      shows={{ cube: shown, alg: step?.alg }}
      position={made}
      onPosition={(position) => goTo(number, position)}
      decoration={{
        focus: step?.stageStickers,
        highlight: isPieceMarked ? spotsOn(shown, step.pieceStickers) : undefined,
      }}
      on={{
        movestart: ({ index }) => setPlaying(index - 1),
        statechange: ({ index }) => setPlaying(index - 1),
      }}
    />
  );

  return (
    <Workspace stage={stage} height="low">
      <WorkStatus work={work} />
      {steps.length > 0 && (
        <Card
          title={step ? capitalized(step.stage.name) : t("lesson.solved")}
          tools={
            step && (
              <span class="hint">
                {t("common.numberOfCount", { number: number + 1, count: steps.length })}
              </span>
            )
          }
        >
          <div class="step explained" role="status" tabIndex={0}>
            {step ? <StepText step={step} current={playing} /> : <p>{t("lesson.end")}</p>}
          </div>
          <div class="actions">
            <Button disabled={number === 0} onClick={() => goTo(number - 1)}>
              {t("common.back")}
            </Button>
            <Button
              kind={step && playing < 0 ? "primary" : undefined}
              disabled={!step}
              onClick={replay}
            >
              {t("lesson.show")}
            </Button>
            <Button
              kind={step && playing >= 0 ? "primary" : undefined}
              disabled={!step}
              onClick={() => goTo(number + 1)}
            >
              {t("common.next")}
            </Button>
          </div>
          {step && <p class="hint">{step.stage.goal}</p>}
        </Card>
      )}
      {lesson && steps.length > 0 && (
        <StageList lesson={lesson} current={step?.stage} onChoose={goTo} />
      )}
      {children}
    </Workspace>
  );
}
