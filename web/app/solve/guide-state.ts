// The solution that is being followed.

import { batch, computed } from "@preact/signals";
import * as v from "valibot";
import { colors } from "../../engine/arguments.ts";
import {
  type Color,
  type FullHold,
  QuarterturnError,
  type Side,
  type Solution,
  type WorkOptions,
} from "../../engine/index.ts";
import { attempt } from "../../engine/results.ts";
import { qt } from "../engine.ts";
import { setCube } from "../state/session.ts";
import { stored } from "../state/storage.ts";
import { enterText } from "./draft.ts";

const Fields = v.object({
  /** In color letters, as it was entered and held. */
  state: v.string(),
  alg: v.pipe(v.string(), v.regex(/^([URFDLB]['2]? ?){0,200}$/)),
  /** 0 is the page on how to hold the cube, then one for each move, then the last page. */
  page: v.pipe(v.number(), v.integer(), v.minValue(0)),
  hasStarted: v.boolean(),
  /** On a 2×2×2, which has no centers, the colors of imaginary ones. */
  top: v.picklist(colors),
  right: v.picklist(colors),
});
export type Guide = v.InferOutput<typeof Fields>;

const cubeOf = (state: string) => qt.parseCube(state, { format: "colors" });

export interface Instruction {
  move: string;
  side: Side;
  /** Absent on the 2×2×2. */
  color: Color | undefined;
  words: string;
}

const turnWords = {
  clockwise: "clockwise",
  counterclockwise: "counterclockwise",
  double: "a half turn",
};

/** The cube and the moves, rewritten for the hold that the user has chosen. */
function rewritten({ state, alg, top, right }: Guide) {
  const entered = cubeOf(state);
  const { scheme } = entered;
  const { moves } = qt.toColorMoves(alg, entered.hold ?? scheme, { scheme });
  const { hold } = qt.toColorMoves("", { top, right }, { scheme });
  const instructions = moves.map((colorMove): Instruction => {
    const side =
      (Object.keys(hold) as Side[]).find((each) => hold[each] === colorMove.color) ?? "top";
    const color = entered.hold ? colorMove.color : undefined;
    return {
      move: qt.fromColorMoves([colorMove], hold, { scheme }),
      side,
      color,
      words: `Turn the ${color ?? side} face ${turnWords[colorMove.turn]}`,
    };
  });
  return { start: entered.heldAs(hold), hold, instructions };
}

const isSound = (given: Guide) => !(attempt(() => rewritten(given)) instanceof QuarterturnError);

export const guide = stored<Guide | null>(
  "guide",
  v.nullable(v.pipe(Fields, v.check(isSound))),
  null,
);
export const plan = computed(() => guide.value && rewritten(guide.value));

export function updateGuide(changes: Partial<Guide>): void {
  if (guide.value) guide.value = { ...guide.value, ...changes };
}

export const setHold = ({ top, right }: FullHold) => updateGuide({ top, right });

export async function startGuide(state: string, options: WorkOptions): Promise<void> {
  const cube = cubeOf(state);
  const { alg } = await qt.solve(cube, options);
  const { top, right } = cube.hold ?? cube.scheme;
  batch(() => {
    setCube(cube);
    guide.value = { state, alg, page: 0, hasStarted: false, top, right };
  });
}

/** Takes a shorter solution, but only before the first step: after that the user is following this one. */
export function offerSolution(state: string, { alg, length }: Solution): void {
  const now = guide.peek();
  if (
    now?.state === state &&
    now.page === 0 &&
    !now.hasStarted &&
    length < now.alg.split(" ").length
  )
    updateGuide({ alg });
}

/** Has Solve show these stickers, to be mended. */
export function openInEntry(text: string): void {
  if (enterText(text) === undefined) guide.value = null;
}
