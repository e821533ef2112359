import { useMemo } from "preact/hooks";
import { type Lesson, type LessonStep, resultOf } from "../lessons/lesson.ts";
import { CubeView } from "../ui/cube-view.tsx";
import { Card } from "../ui/layout.tsx";
import { useText } from "../ui/use-site.ts";
import { stageTitle } from "./lesson-words.tsx";

/** The goal of the step's stage, in a picture and in words. */
export function GoalCard({ lesson, step }: { lesson: Lesson; step: LessonStep }) {
  const t = useText();
  const { stage, stageStickers: focus } = step;
  const picture = useMemo(
    () => (
      <CubeView look="thumbnail" shows={{ cube: resultOf(lesson, stage) }} decoration={{ focus }} />
    ),
    [stage],
  );
  return (
    <Card title={stageTitle(t, lesson, step)}>
      <div class="beside">
        {picture}
        <p>{stage.goal}</p>
      </div>
    </Card>
  );
}
