import { useMemo } from "preact/hooks";
import { dataOf } from "../../engine/cube.ts";
import { type Cube, QuarterturnError } from "../../engine/index.ts";
import { attempt } from "../../engine/results.ts";
import { movesOf, type Script } from "../../picture/script.ts";
import { useSite } from "./use-site.ts";

/** A script that has been read already, or a cube with moves in the standard dialect. */
export type Shown = Script | { cube: Cube; alg?: string | undefined };

/** The values for an element. They stay the same object for as long as they mean the same. */
export function useScript(shown: Shown): { script: Script; problem?: string } {
  const { qt, api } = useSite();
  const meaning =
    "cube" in shown
      ? [shown.cube.stickers.join(), Object.values(shown.cube.scheme).join(), shown.alg]
      : [shown, undefined, undefined];
  return useMemo(() => {
    if (!("cube" in shown)) return { script: shown };
    const { cube, alg = "" } = shown;
    const start = dataOf(cube);
    const solved = dataOf(qt.cube(cube.size, { scheme: cube.scheme }).heldAs(cube.hold ?? {}));
    const moves = attempt(() => movesOf(api, start, alg, "standard"));
    return moves instanceof QuarterturnError
      ? { script: { start, solved, moves: [] }, problem: moves.message }
      : { script: { start, solved, moves } };
  }, meaning);
}
