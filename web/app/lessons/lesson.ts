import type { Cube, SolveOptions, Stage, Step, Toolkit } from "../../engine/toolkit.ts";
import type { Path } from "../state/following.ts";
import { type Instruction, instructionsFor } from "../state/instructions.ts";

export type TeachingMethod = "beginner" | "commutator" | "cfop" | "roux";

/** A step, with the cube before it and the identities of the stickers that matter. */
export interface LessonStep extends Step {
  stage: Stage;
  before: Cube;
  /** How many of the lesson's moves come before it. */
  offset: number;
  moves: string[];
  /** How many of them come before the sequence. */
  setupLength: number;
  pieceStickers: number[];
  caseStickers: number[];
  stageStickers: number[];
}

/** The explained solution of a cube. */
export interface Lesson {
  method: TeachingMethod;
  side: SolveOptions["side"];
  start: Cube;
  stages: Stage[];
  steps: LessonStep[];
  path: Path;
  /** One for each move of the path. */
  instructions: Instruction[];
}

/** What Learn can show before a move: the hold, a stage's goal, a step's case, or the move itself. */
export const pageKinds = ["hold", "goal", "case", "turn"] as const;

/** The number of a step, and how many of its moves are made. Past the last step, all is done. */
export interface LessonPlace {
  step: number;
  made: number;
  page?: (typeof pageKinds)[number] | undefined;
}

export async function lessonFor(
  toolkit: Toolkit,
  start: Cube,
  options: SolveOptions & { method: TeachingMethod },
): Promise<Lesson> {
  const { alg, stages } = await toolkit.qt.solve(start, options);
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
        setupLength: step.setup ? step.setup.split(" ").length : 0,
        pieceStickers: identities(step.stickers),
        caseStickers: identities(step.recognition?.stickers ?? []),
        stageStickers: identities(stage.stickers),
      });
    }
  }
  const { method, side } = options;
  return { method, side, start, stages, steps, ...instructionsFor(toolkit, start, alg) };
}

/** How many of the lesson's moves are made at a place. */
export function movesMadeAt({ steps, path }: Lesson, { step, made }: LessonPlace): number {
  return Math.min((steps[step]?.offset ?? Infinity) + made, path.moves.length);
}

/** The place at which so many of the lesson's moves are made. */
export function placeAfter({ steps, path }: Lesson, count: number): LessonPlace {
  if (count >= path.moves.length) return { step: steps.length, made: 0 };
  const step = steps.findLastIndex(({ offset }) => offset <= count);
  return { step, made: count - (steps[step]?.offset ?? 0) };
}

/** Where on a lesson's way an unsolved cube is, if it is on it. */
export function findPlace(lesson: Lesson, cube: Cube): LessonPlace | undefined {
  const count = lesson.path.cubes.slice(0, -1).findLastIndex((each) => each.equals(cube));
  return count < 0 ? undefined : placeAfter(lesson, count);
}

/** The cube at the end of a stage that has steps. */
export function resultOf({ start, steps }: Lesson, stage: Stage): Cube {
  return (steps.find((step) => step.stage === stage)?.before ?? start).apply(stage.alg);
}

/** Where these stickers, given by identity, are on a cube. */
export const spotsOn = (cube: Cube, stickers: readonly number[]) =>
  stickers.map((sticker) => cube.stickers.indexOf(sticker));
