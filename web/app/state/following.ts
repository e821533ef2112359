// Keeping the shared cube in step with a solution that another workspace is walking through.

import type { Cube } from "../../engine/toolkit.ts";
import type { Site } from "../site.ts";
import { sessionOf } from "./session-format.ts";

export interface Path {
  /** In the standard dialect. */
  moves: readonly string[];
  /** The cube before each move, and after the last. */
  cubes: readonly Cube[];
}

export function pathOf(start: Cube, moves: readonly string[]): Path {
  let cube = start;
  return { moves, cubes: [start, ...moves.map((move) => (cube = cube.apply(move)))] };
}

/** Shows the cube that `made` moves of the path lead to, keeping the moves so far where it can. */
export function showOnPath(
  { t, session }: Pick<Site, "t" | "session">,
  { moves, cubes }: Path,
  made: number,
): void {
  const [start, wanted] = [cubes[0], cubes[made]];
  const shown = session.shown.peek();
  if (!start || !wanted || shown.equals(wanted)) return;
  const { cubeAt, moves: written, error } = session.playback.peek();
  const position = session.position.peek();
  const here = cubes.findLastIndex((cube) => cube.equals(shown));
  const there = position + made - here;

  if (here >= 0 && there >= 0 && there <= written.length && cubeAt(there).equals(wanted)) {
    session.seek(there);
  } else if (here >= 0 && here < made && !error) {
    const ahead = {
      after: position,
      moves: moves.slice(here).join(" "),
      comment: t("comment.solution"),
    };
    session.add(ahead, { position: there, hasSolverMoves: true });
  } else {
    const script = { size: start.size, state: start.toString("colors"), alg: moves.join(" ") };
    session.open({ ...sessionOf(script), position: made, hasSolverMoves: true });
  }
}
