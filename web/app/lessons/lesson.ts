import type { Cube, Quarterturn, SolveOptions, Stage, Step } from "../../engine/toolkit.ts";
import { type Path, pathOf } from "../state/following.ts";

/** A step, with the cube before it and the identities of the stickers that matter. */
export interface LessonStep extends Step {
  stage: Stage;
  before: Cube;
  /** How many of the lesson's moves come before it. */
  offset: number;
  moves: string[];
  pieceStickers: number[];
  stageStickers: number[];
}

/** The explained solution of a cube. */
export interface Lesson {
  start: Cube;
  stages: Stage[];
  steps: LessonStep[];
  path: Path;
}

/** The number of a step, and how many of its moves are made. Past the last step, all is done. */
export interface LessonPlace {
  step: number;
  made: number;
}

export async function lessonFor(
  qt: Quarterturn,
  start: Cube,
  options: SolveOptions,
): Promise<Lesson> {
  const { stages } = await qt.solve(start, options);
  const identities = (spots: number[]) => spots.map((spot) => start.stickers[spot] ?? 0);
  const steps: LessonStep[] = [];
  for (const stage of stages) {
    for (const step of stage.steps) {
      const previous = steps.at(-1);
      steps.push({
        ...step,
        stage,
        before: previous ? previous.before.apply(previous.alg) : start,
        offset: previous ? previous.offset + previous.moves.length : 0,
        moves: step.alg.split(" "),
        pieceStickers: identities(step.stickers),
        stageStickers: identities(stage.stickers),
      });
    }
  }
  const moves = steps.flatMap((step) => step.moves);
  return { start, stages, steps, path: pathOf(start, moves) };
}

/** How many of the lesson's moves are made at a place. */
export function movesMadeAt({ steps, path }: Lesson, { step, made }: LessonPlace): number {
  return Math.min((steps[step]?.offset ?? Infinity) + made, path.moves.length);
}

/** Where on a lesson's way an unsolved cube is, if it is on it. */
export function findPlace({ steps, path }: Lesson, cube: Cube): LessonPlace | undefined {
  const count = path.cubes.slice(0, -1).findLastIndex((each) => each.equals(cube));
  const step = steps.findLastIndex(({ offset }) => offset <= count);
  return step < 0 ? undefined : { step, made: count - (steps[step]?.offset ?? 0) };
}
