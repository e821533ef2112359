// Play's current solution, and shorter ones that are found while it is followed.

import { batch, computed, signal } from "@preact/signals";
import type { Cube, Solution, WorkOptions } from "../../engine/index.ts";
import { qt } from "../engine.ts";
import { listed, withMoves } from "../state/editing.ts";
import { hearing } from "../state/searching.ts";
import { change, reading, type Session, session } from "../state/session.ts";
import { stopwatch } from "./timer.tsx";

export interface Outcome {
  /** The session that was solved, how many moves it had, and its cube. */
  before: Session;
  count: number;
  cube: Cube;
  /** A pattern to reach instead of solved. */
  goal: { name: string; target: Cube } | undefined;
  solution: Solution;
  /** Offered, and never swapped in unasked. */
  shorter?: Solution | undefined;
  /** The session with the solution written into it. */
  after: Session;
}

const latest = signal<Outcome | undefined>(undefined);

/** It holds only until the user changes something. */
export const outcome = computed(() =>
  latest.value?.after === session.value ? latest.value : undefined,
);

/** Writes `alg` after the moves that were there before, and plays it. */
export function perform(
  given: Omit<Outcome, "after">,
  alg = given.solution.alg,
  comment = given.goal?.name.toLowerCase() ?? "solution",
): void {
  batch(() => {
    stopwatch.clear();
    change(given.before);
    if (alg) change(withMoves(given.count, alg, comment), { to: { playFrom: given.count } });
    latest.value = { ...given, after: session.peek() };
  });
}

export async function solve(options: WorkOptions, goal?: Outcome["goal"]): Promise<void> {
  const { end: cube, error } = reading.peek();
  if (error) throw new Error("Mend the marked move first.");
  // A pattern may be one of the few positions that take long to get down to 20 moves.
  const solution = await qt.solve(cube, {
    ...options,
    target: goal?.target,
    timeoutMs: goal ? 2000 : undefined,
  });
  perform({ before: session.peek(), count: listed.peek().length, cube, goal, solution });
}

/** Runs another search for the current outcome, and offers whatever it finds that is better. */
export async function improve(
  options: WorkOptions,
  search: (cube: Cube, options: WorkOptions & { target: Cube | undefined }) => Promise<Solution>,
): Promise<void> {
  const { cube, goal } = outcome.peek() ?? {};
  if (!cube) return;
  const note = (found: Solution) => {
    const now = latest.peek();
    if (now?.cube !== cube || found.length > (now.shorter ?? now.solution).length) return;
    latest.value =
      found.length < now.solution.length
        ? { ...now, shorter: found }
        : { ...now, solution: { ...now.solution, optimal: found.optimal } };
  };
  note(await search(cube, { ...hearing(options, note), target: goal?.target }));
}
