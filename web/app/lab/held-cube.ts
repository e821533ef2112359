// The Lab's tools try sequences on a solved cube that has the shared cube's colors and hold.

import type { Decoration } from "../../element/index.ts";
import type { Analysis, Cube } from "../../engine/toolkit.ts";
import { useSite } from "../ui/use-site.ts";

export function useHeldCube(size: number) {
  const { qt, session } = useSite();
  const { start, hold } = session.playback.value;
  return { hold, solved: qt.cube(size, { scheme: start.scheme }).heldAs(hold) };
}

/** Dims what a sequence leaves alone, and draws its cycles between the sides that face the viewer. */
export function effectDecoration({ moved, paths }: Analysis, solved: Cube): Decoration {
  // The top and the front take up most of the picture, then the right.
  const prominence = (spot: number) =>
    [0, 2, 1, 3, 4, 5].indexOf(Math.floor(spot / solved.size ** 2));
  const bestSeen = (spot: number) =>
    solved.pieceAt(spot).stickers.sort((a, b) => prominence(a) - prominence(b))[0] ?? spot;
  return {
    focus: moved.length > 0 ? moved.map((spot) => solved.stickers[spot] ?? spot) : undefined,
    cycles: paths.map((path) => path.map(bestSeen)),
  };
}
