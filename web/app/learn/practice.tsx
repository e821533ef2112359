import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { qt } from "../engine.ts";
import { canUndo, reading, undo } from "../state/session.ts";
import { Button } from "../ui/controls.tsx";
import { useCubeRef } from "../ui/cube-view.tsx";
import { Card, Workspace } from "../ui/layout.tsx";
import { MovePad } from "../ui/move-pad.tsx";
import { SharedCube } from "../ui/shared-cube.tsx";
import { useWork } from "../ui/use-work.ts";
import { capitalized } from "../ui/words.ts";
import { WorkStatus } from "../ui/work-status.tsx";
import { type Lesson, lessonFor, placeIn } from "./lesson.ts";
import { StepText } from "./step-text.tsx";

/** The user turns the shared cube. A hint follows along while they keep to it, and is made anew when they do not. */
export function Practice({
  header,
  children,
}: {
  header: ComponentChildren;
  children: ComponentChildren;
}) {
  const element = useCubeRef();
  const { end } = reading.value;
  const work = useWork(end);
  const [asked, setAsked] = useState<{ lesson: Lesson; step: unknown }>();
  // In the middle of a sequence, a fresh lesson would start by mending what the sequence has opened.
  const place = useMemo(() => asked && placeIn(asked.lesson, end), [asked, end]);
  const hint = place && place.step === asked?.step ? place : undefined;

  const ask = async () => {
    const lesson = place
      ? asked?.lesson
      : await work.run((options) => lessonFor(end, { ...options, method: "beginner" }));
    if (lesson) setAsked({ lesson, step: placeIn(lesson, end)?.step });
  };
  const next = hint?.step.moves[hint.made];
  const [colored] =
    next && end.hold ? qt.toColorMoves(next, end.hold, { scheme: end.scheme }).moves : [];

  return (
    <Workspace
      height="medium"
      stage={
        <SharedCube
          element={element}
          decoration={{ focus: end.isSolved() ? undefined : place?.step.stageStickers }}
        />
      }
    >
      {header}
      <Card title={hint ? capitalized(hint.step.stage.name) : "Your turn"}>
        <div class="actions">
          <Button disabled={!canUndo.value} onClick={undo}>
            Undo
          </Button>
          <Button
            kind="primary"
            disabled={end.isSolved()}
            onClick={next ? () => element.current?.turn(next) : ask}
          >
            {next ? `Turn ${next} for me` : "Hint"}
          </Button>
        </div>
        <WorkStatus work={work} />
        <div class="stack" role="status">
          {hint && <StepText step={hint.step} current={hint.made} />}
          {hint && (
            <p class="hint">
              Next:{" "}
              {colored ? `the ${colored.color} face, ${colored.turn}` : "rotate the whole cube"}.
            </p>
          )}
          {!hint &&
            (end.isSolved() ? (
              <p class="outcome">Solved!</p>
            ) : (
              <p>
                Drag the cube to turn it. Ask for a hint whenever you are stuck: it goes on from
                wherever you are.
              </p>
            ))}
        </div>
      </Card>
      <MovePad element={element} />
      {children}
    </Workspace>
  );
}
