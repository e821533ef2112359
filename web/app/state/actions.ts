// What several workspaces do to the shared cube.

import { QuarterturnError, type WorkOptions } from "../../engine/index.ts";
import { attempt } from "../../engine/results.ts";
import { qt } from "../engine.ts";
import { withMoves } from "./editing.ts";
import { blankSession, change, session } from "./session.ts";

export async function scramble(options: WorkOptions, size = session.peek().size): Promise<true> {
  const moves = await qt.scramble({ ...options, size });
  const { dialect, top, right, state } = session.peek();
  const setup = attempt(() => qt.convert(moves, { size, to: dialect }));
  // A pasted state may have had another scheme, in which the hold meant something else.
  const hold = state ? {} : { top, right };
  change({
    ...blankSession,
    size,
    ...hold,
    ...(setup instanceof QuarterturnError ? { setup: moves } : { setup, dialect }),
  });
  return true;
}

/** Writes down a turn that the cube on screen has already been given. */
export function recordTurn({ move, index }: { move: string; index: number }): void {
  change(withMoves(index - 1, move), { to: "stay" });
}
