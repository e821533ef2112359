// A solution as pages to follow on a real cube, written for the hold that the user has chosen.

import * as v from "valibot";
import {
  colors,
  type Cube,
  type FullHold,
  type Settled,
  type Solution,
  type Toolkit,
} from "../../engine/toolkit.ts";
import { type Path, pathOf } from "./following.ts";
import { type Instruction, instructionsFor } from "./instructions.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const stageIds = [
  "sort-centers",
  "sort-other-centers",
  "pair-inner-edges",
  "pair-edges",
  "three-by-three",
] as const;

const Stage = v.object({
  /** With it, the name and the goal can be told in any language. */
  id: v.optional(v.picklist(stageIds)),
  name: v.string(),
  goal: v.string(),
  /** How many turns are made when it ends. */
  end: count,
  /** The stickers that matter by then, by where they are in `state`. */
  stickers: v.array(count),
});
type Stage = v.InferOutput<typeof Stage>;

/** All that a plan is made from. */
export const PlanSource = v.object({
  /** In color letters, as it was entered and held. */
  state: v.string(),
  /** Outer and wide turns. */
  alg: v.pipe(v.string(), v.regex(/^(([URFDLB]|[3-6]?[URFDLB]w)['2]? ?){0,1000}$/)),
  /** None where the solution is all of a piece. */
  stages: v.optional(v.array(Stage), []),
  /** On an even cube, which has no fixed centers, the colors of imaginary ones. */
  top: v.picklist(colors),
  right: v.picklist(colors),
});
export type PlanSource = v.InferOutput<typeof PlanSource>;
export type Steps = Pick<PlanSource, "alg" | "stages">;

export interface PlannedStage extends Pick<Stage, "id" | "name" | "goal" | "end"> {
  /** From 1. */
  number: number;
  /** How many turns are made when it begins. */
  start: number;
  /** The cube at its end, and the stickers that matter there, by their home index. */
  result: Cube;
  focus: number[];
}

/** `made` is the number of turns that are behind the user. */
export type Page = { made: number } & (
  | { kind: "hold" }
  | { kind: "turn"; instruction: Instruction }
  | { kind: "checkpoint"; stage: PlannedStage }
  | { kind: "solved" }
);

export interface Plan {
  hold: FullHold;
  /** The cube before the first turn: as it was entered, and in the chosen hold. */
  entered: Cube;
  start: Cube;
  path: Path;
  instructions: Instruction[];
  stages: PlannedStage[];
  pages: Page[];
}

/** The stages that have any turns, if there are several. */
export function stagesOf({ stages }: Solution): Stage[] {
  let end = 0;
  const withTurns = stages
    .filter(({ alg }) => alg !== "")
    .map(({ id, name, goal, alg, stickers }) => {
      end += alg.split(" ").length;
      return { id: stageIds.find((each) => each === id), name, goal, end, stickers };
    });
  return withTurns.length > 1 ? withTurns : [];
}

/** The steps of a way back into a plan. Each stage whose end still lies ahead keeps its page. */
export function stepsBackInto({ qt }: Toolkit, plan: Plan, { cube, wayBack }: Settled): Steps {
  // As the new plan will read it, so that stickers that look alike have the same identities there.
  const entered = qt.parseCube(cube.toString("colors"), { format: "colors" });
  const { cubes } = pathOf(entered, wayBack);
  const stages = plan.stages.flatMap(({ id, name, goal, end: oldEnd, result, focus }): Stage[] => {
    const end = wayBack.length - (plan.instructions.length - oldEnd);
    const reached = cubes[end];
    if (end <= 0 || !reached?.equals(result)) return [];
    const bright = reached.stickers.filter((_, spot) =>
      focus.includes(result.stickers[spot] ?? -1),
    );
    const stickers = entered.stickers.flatMap((each, spot) =>
      bright.includes(each) ? [spot] : [],
    );
    return [{ id, name, goal, end, stickers }];
  });
  return { alg: wayBack.join(" "), stages: stages.length > 1 ? stages : [] };
}

/** The cube and its moves in the chosen hold. It throws if the source makes no sense. */
export function heldAsChosen({ qt, tools }: Toolkit, { state, alg, top, right }: PlanSource) {
  const entered = qt.parseCube(state, { format: "colors" });
  const { size, scheme } = entered;
  const hold = tools.completeHold({ top, right }, scheme);
  const heldAlg = tools.rewriteForHold(alg, { size, scheme: entered.hold ?? scheme }, hold);
  return { entered, hold, start: entered.heldAs(hold), alg: heldAlg };
}

/** How to hold it, each turn, a look at the cube between two stages, and the end. */
function pagesOf(instructions: readonly Instruction[], stages: readonly PlannedStage[]): Page[] {
  const turns = instructions.flatMap((instruction, made): Page[] => {
    const stage = stages.find(({ end }) => end === made);
    const turn: Page = { kind: "turn", made, instruction };
    return stage ? [{ kind: "checkpoint", made, stage }, turn] : [turn];
  });
  return [{ kind: "hold", made: 0 }, ...turns, { kind: "solved", made: instructions.length }];
}

export function planOf(toolkit: Toolkit, source: PlanSource): Plan {
  const { entered, hold, start, alg } = heldAsChosen(toolkit, source);
  const { path, instructions } = instructionsFor(toolkit, start, alg);
  const cubeAt = (made: number) => path.cubes[made] ?? start;
  const stages = source.stages.map(({ id, name, goal, end, stickers }, i) => ({
    id,
    name,
    goal,
    number: i + 1,
    start: source.stages[i - 1]?.end ?? 0,
    end,
    result: cubeAt(end),
    focus: entered.stickers.filter((_, spot) => stickers.includes(spot)),
  }));
  const pages = pagesOf(instructions, stages);
  return { hold, entered, start, path, instructions, stages, pages };
}
