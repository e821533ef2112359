// A lesson as pages to follow. It knows stages and steps, and nothing of any one method.

import type { Cube } from "../../engine/toolkit.ts";
import {
  type Lesson,
  type LessonPlace,
  type LessonStep,
  movesMadeAt,
  placeAfter,
  resultOf,
} from "../lessons/lesson.ts";
import type { Instruction } from "../state/instructions.ts";

/** `made` is the number of the lesson's moves that are behind the learner. */
export type Page = { made: number } & (
  | { kind: "hold" }
  | { kind: "goal"; step: LessonStep; result: Cube }
  | { kind: "case"; step: LessonStep; cube: Cube }
  | { kind: "turn"; step: LessonStep; instruction: Instruction }
  | { kind: "solved" }
);

const changesTop = ({ kind, side }: Instruction) =>
  kind === "rotation" && side !== "top" && side !== "bottom";

function pagesOfStep(lesson: Lesson, step: LessonStep): Page[] {
  const { steps, instructions } = lesson;
  const { stage, offset, before, moves } = step;
  const turns = instructions.slice(offset, offset + moves.length);
  const pages = turns.map((instruction, i): Page => ({
    kind: "turn",
    made: offset + i,
    step,
    instruction,
  }));
  // A case's words speak of the top, so the cube is first tipped as they mean it.
  const tips = turns.slice(0, step.setupLength).findLastIndex(changesTop) + 1;
  if (step.recognition) {
    const cube = turns[tips - 1]?.after ?? before;
    pages.splice(tips, 0, { kind: "case", made: offset + tips, step, cube });
  }
  if (steps.find((each) => each.stage === stage) === step)
    pages.unshift({ kind: "goal", made: offset, step, result: resultOf(lesson, stage) });
  return pages;
}

export function pagesOf(lesson: Lesson): Page[] {
  return [
    { kind: "hold", made: 0 },
    ...lesson.steps.flatMap((step) => pagesOfStep(lesson, step)),
    { kind: "solved", made: lesson.instructions.length },
  ];
}

/** A place that names no page opens at the first one before its next move. */
export function pageAt(lesson: Lesson, pages: readonly Page[], place: LessonPlace): Page {
  const made = Math.max(0, movesMadeAt(lesson, place));
  const candidates = pages.filter((page) => page.made === made);
  const named = candidates.find(({ kind }) => kind === place.page);
  return named ?? candidates[0] ?? { kind: "hold", made: 0 };
}

export const placeOf = (lesson: Lesson, { kind, made }: Page): LessonPlace => ({
  ...placeAfter(lesson, made),
  page: kind === "solved" ? undefined : kind,
});
