import { useEffect, useState } from "preact/hooks";
import type { Cube, SolveOptions, Stage, Step } from "../../engine/index.ts";
import { qt } from "../engine.ts";
import { useWork, type Work } from "../ui/use-work.ts";

/** A step, with the cube before it and the identities of the stickers that matter. */
export interface LessonStep extends Step {
  stage: Stage;
  before: Cube;
  moves: string[];
  pieceStickers: number[];
  stageStickers: number[];
}

export interface Lesson {
  start: Cube;
  stages: Stage[];
  steps: LessonStep[];
}

export async function lessonFor(start: Cube, options: SolveOptions): Promise<Lesson> {
  const { stages } = await qt.solve(start, options);
  const identities = (spots: number[]) => spots.map((spot) => start.stickers[spot] ?? 0);
  let cube = start;
  const steps = stages.flatMap((stage) =>
    stage.steps.map((step) => {
      const before = cube;
      cube = cube.apply(step.alg);
      return {
        ...step,
        stage,
        before,
        moves: step.alg.split(" "),
        pieceStickers: identities(step.stickers),
        stageStickers: identities(stage.stickers),
      };
    }),
  );
  return { start, stages, steps };
}

/** The explained solution of a cube, once the solver has it. */
export function useLesson(cube: Cube, method: SolveOptions["method"]): [Lesson | undefined, Work] {
  const state = cube.toString("colors");
  const work = useWork(state);
  const [lesson, setLesson] = useState<Lesson>();
  useEffect(() => {
    void work.run((options) => lessonFor(cube, { ...options, method })).then(setLesson);
  }, [state]);
  return [lesson?.start.equals(cube) ? lesson : undefined, work];
}

/** Where on a lesson's way a cube is, if it is on it: the step, and how many of its moves are made. */
export function placeIn(
  { steps }: Lesson,
  cube: Cube,
): { step: LessonStep; made: number } | undefined {
  const places = steps.flatMap((step) => step.moves.map((_, made) => ({ step, made })));
  return places.findLast(({ step, made }) =>
    step.before.apply(step.moves.slice(0, made).join(" ")).equals(cube),
  );
}
