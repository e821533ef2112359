import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { LessonStep } from "../lessons/lesson.ts";
import { createLessons } from "../lessons/lessons.ts";
import { StepText } from "../lessons/step-text.tsx";
import { Button } from "../ui/controls.tsx";
import { useCubeRef } from "../ui/cube-view.tsx";
import { Card, Workspace } from "../ui/layout.tsx";
import { MovePad } from "../ui/move-pad.tsx";
import { SharedCube } from "../ui/shared-cube.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import { useWork } from "../ui/use-work.ts";
import { capitalized } from "../ui/words.ts";
import { WorkStatus } from "../ui/work-status.tsx";

/** The user turns the shared cube. A hint follows along while they keep to it, and is made anew when they do not. */
export function Practice({
  header,
  children,
}: {
  header: ComponentChildren;
  children: ComponentChildren;
}) {
  const { t, qt, session } = useSite();
  const lessons = useStore(createLessons);
  const element = useCubeRef();
  const cube = session.shown.value;
  const work = useWork(cube);
  const [askedAbout, setAskedAbout] = useState<LessonStep>();
  const place = lessons.nextMove("beginner");
  const hint = place?.step === askedAbout ? place : undefined;

  const ask = async () => {
    if (!place) await work.run((options) => lessons.load("beginner", options));
    setAskedAbout(lessons.nextMove("beginner")?.step);
  };
  const undoTurn = () => {
    if (session.canUndoTurn.peek()) session.undo();
  };
  const next = hint?.step.moves[hint.made];
  const [colored] =
    next && cube.hold ? qt.toColorMoves(next, cube.hold, { scheme: cube.scheme }).moves : [];

  return (
    <Workspace
      height="medium"
      stage={
        <SharedCube
          element={element}
          onUndo={undoTurn}
          decoration={{ focus: cube.isSolved() ? undefined : place?.step.stageStickers }}
        />
      }
    >
      {header}
      <Card title={hint ? capitalized(hint.step.stage.name) : t("learn.yourTurn")}>
        <div class="actions">
          <Button repeats disabled={!session.canUndoTurn.value} onClick={undoTurn}>
            {t("common.undo")}
          </Button>
          <Button
            kind="primary"
            disabled={cube.isSolved()}
            onClick={next ? () => element.current?.turn(next) : ask}
          >
            {next ? t("learn.turnForMe", { move: next }) : t("learn.hint")}
          </Button>
        </div>
        <WorkStatus work={work} />
        <div class="stack" role="status">
          {hint && <StepText step={hint.step} current={hint.made} />}
          {hint && (
            <p class="hint">
              {colored
                ? t("learn.nextTurn", {
                    color: t(`color.${colored.color}`),
                    turn: t(`turn.${colored.turn}`),
                  })
                : t("learn.nextRotation")}
            </p>
          )}
          {!hint &&
            (cube.isSolved() ? (
              <p class="outcome">{t("learn.solved")}</p>
            ) : (
              <p>{t("learn.practiceHelp")}</p>
            ))}
        </div>
      </Card>
      <MovePad element={element} />
      {children}
    </Workspace>
  );
}
