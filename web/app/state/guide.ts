// The solution that is being followed on a real cube.

import { batch, computed } from "@preact/signals";
import * as v from "valibot";
import {
  attempt,
  type Color,
  type ColorMove,
  colors,
  type Cube,
  type FullHold,
  QuarterturnError,
  type Side,
  type Solution,
  type WorkOptions,
} from "../../engine/toolkit.ts";
import type { Site } from "../site.ts";
import { blank, createDraft } from "./draft.ts";
import { type Path, pathOf, showOnPath } from "./following.ts";

const Guide = v.object({
  /** In color letters, as it was entered and held. */
  state: v.string(),
  alg: v.pipe(v.string(), v.regex(/^([URFDLB]['2]? ?){0,200}$/)),
  /** 0 is the page on how to hold the cube, then one for each move, then the last page. */
  page: v.pipe(v.number(), v.integer(), v.minValue(0)),
  hasStarted: v.boolean(),
  /** On a 2×2×2, which has no centers, the colors of imaginary ones. */
  top: v.picklist(colors),
  right: v.picklist(colors),
  /** The painting is on screen instead, and the steps wait where they are. */
  isSetAside: v.optional(v.boolean(), false),
});
type Guide = v.InferOutput<typeof Guide>;

export interface Instruction {
  move: string;
  side: Side;
  /** Absent on the 2×2×2. */
  color: Color | undefined;
  turn: ColorMove["turn"];
}

/** The solution, written for the hold that the user has chosen, and how far they have got. */
export interface Plan extends Pick<Guide, "page" | "hasStarted" | "isSetAside"> {
  hold: FullHold;
  /** The cube before the first turn: as it was entered, and in the chosen hold. */
  entered: Cube;
  start: Cube;
  instructions: Instruction[];
  path: Path;
  /** The number of turns that are behind the user, and the cube that is now in their hand. */
  made: number;
  inHand: Cube;
}

function planOf({ qt, tools }: Site, guide: Guide): Plan {
  const { state, alg, top, right, page, hasStarted, isSetAside } = guide;
  const entered = qt.parseCube(state, { format: "colors" });
  const { scheme } = entered;
  const { moves } = qt.toColorMoves(alg, entered.hold ?? scheme, { scheme });
  const hold = tools.completeHold({ top, right }, scheme);
  const instructions = moves.map((colorMove): Instruction => {
    const side =
      (Object.keys(hold) as Side[]).find((each) => hold[each] === colorMove.color) ?? "top";
    const color = entered.hold ? colorMove.color : undefined;
    return {
      move: qt.fromColorMoves([colorMove], hold, { scheme }),
      side,
      color,
      turn: colorMove.turn,
    };
  });
  const start = entered.heldAs(hold);
  const path = pathOf(
    start,
    instructions.map(({ move }) => move),
  );
  const made = Math.max(0, Math.min(page - 1, instructions.length));
  const inHand = path.cubes[made] ?? start;
  return { hold, entered, start, instructions, path, made, inHand, page, hasStarted, isSetAside };
}

export function createGuide(site: Site) {
  const { qt, storage, store } = site;
  const draft = store(createDraft);
  const isSound = (given: Guide) =>
    !(attempt(() => planOf(site, given)) instanceof QuarterturnError);
  const guide = storage.shared<Guide | null>(
    { name: "guide", schema: v.nullable(v.pipe(Guide, v.check(isSound))) },
    null,
  );
  const plan = computed(() => guide.value && planOf(site, guide.value));
  const cubeOf = (state: string) => qt.parseCube(state, { format: "colors" });
  const set = (changes: Partial<Guide>) => guide.update((now) => now && { ...now, ...changes });

  /** Makes the cube in the user's hand the one that the other workspaces show. */
  function share(): void {
    const now = plan.peek();
    if (now) showOnPath(site, now.path, now.made);
  }

  function setAndShare(changes: Partial<Guide>): void {
    batch(() => {
      set(changes);
      share();
    });
  }

  function go(steps: number): void {
    const now = plan.peek();
    if (!now) return;
    const page = Math.max(0, Math.min(now.instructions.length + 1, now.page + steps));
    if (page !== now.page) setAndShare({ page, hasStarted: true });
  }

  const resume = () => setAndShare({ isSetAside: false });

  /** Solves the painted cube. If that is the one in hand, the steps go on from where they were. */
  async function solvePainting(options: WorkOptions): Promise<void> {
    if (draft.readiness.peek().stage !== "ready") return;
    const { stickers: state } = draft.painting.peek();
    const cube = cubeOf(state);
    if (plan.peek()?.inHand.equals(cube)) {
      resume();
      return;
    }
    const { alg } = await qt.solve(cube, options);
    const { top, right } = cube.hold ?? cube.scheme;
    batch(() => {
      guide.update(() => ({
        state,
        alg,
        page: 0,
        hasStarted: false,
        top,
        right,
        isSetAside: false,
      }));
      share();
    });
  }

  /**
   * Goes back to the painting. Once turns are made, the colors as they were entered can no longer be
   * compared with the real cube, so the painting is brought up to date.
   */
  function editColors(): void {
    const now = plan.peek();
    if (!now) return;
    const { stickers } = draft.painting.peek();
    const isPaintingOf = (state: string) =>
      stickers.length === state.length &&
      Array.from(stickers).every((letter, spot) => [blank, state[spot]].includes(letter));
    const painted = attempt(() => cubeOf(stickers));
    const isOnTheWay =
      !(painted instanceof QuarterturnError) &&
      now.path.cubes.some((cube) => painted.equals(cube, { anyHold: true }));
    const isThisCube = isPaintingOf(now.entered.toString("colors")) || isOnTheWay;
    batch(() => {
      if (isThisCube) draft.edit({ stickers: now.inHand.toString("colors"), doubtful: [] });
      draft.setWay("paint");
      set({ isSetAside: true });
    });
  }

  /** Has Solve show these stickers, to be mended. */
  function mend(text: string): void {
    if (draft.enterText(text) !== undefined) return;
    draft.setWay("paint");
    set({ isSetAside: true });
  }

  /** Takes a shorter solution, but only before the first step: after that this one is being followed. */
  function offerSolution(cube: Cube, { alg, length }: Solution): void {
    const now = guide.value;
    const isOpen = now?.state === cube.toString("colors") && !now.hasStarted;
    if (isOpen && length < now.alg.split(" ").length) set({ alg });
  }

  /** Puts the steps away, and gives a way to bring them back. */
  function close(): () => void {
    const closed = guide.value;
    guide.update(() => null);
    return () => void guide.update(() => closed);
  }

  return {
    plan,
    go,
    setHold: ({ top, right }: FullHold) => setAndShare({ top, right }),
    share,
    resume,
    solvePainting,
    editColors,
    mend,
    offerSolution,
    close,
  };
}
