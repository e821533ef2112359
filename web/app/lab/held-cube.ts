// The Lab's tools try sequences on a solved cube that has the shared cube's colors and hold.

import type { Decoration } from "../../element/index.ts";
import type { Analysis, Cube } from "../../engine/toolkit.ts";
import { useSite } from "../ui/use-site.ts";

export function useHeldCube(size: number) {
  const { qt, session } = useSite();
  const { start, hold } = session.playback.value;
  return { hold, solved: qt.cube(size, { scheme: start.scheme }).heldAs(hold) };
}

/** More arrows than these cross each other too often to be followed. */
const mostArrows = 6;

/** The cycles whose arrows are shown unasked: all of them if they are few, and else the first. */
export function cyclesToDraw({ paths }: Analysis): number[] {
  const moving = paths.flatMap((path, i) => (path.length > 1 ? [i] : []));
  const arrows = moving.flatMap((i) => paths[i] ?? []).length;
  return arrows > mostArrows ? moving.slice(0, 1) : moving;
}

/** Dims what a sequence leaves alone, and draws cycles between the sides that face the viewer. */
export function effectDecoration(
  analysis: Analysis,
  solved: Cube,
  drawn = cyclesToDraw(analysis),
): Decoration {
  const { moved, paths } = analysis;
  // The top and the front take up most of the picture, then the right.
  const prominence = (spot: number) =>
    [0, 2, 1, 3, 4, 5].indexOf(Math.floor(spot / solved.size ** 2));
  const bestSeen = (spot: number) =>
    solved.pieceAt(spot).stickers.sort((a, b) => prominence(a) - prominence(b))[0] ?? spot;
  const cycles = drawn.map((i) => paths[i]?.map(bestSeen) ?? []);
  return {
    focus: moved.length > 0 ? moved.map((spot) => solved.stickers[spot] ?? spot) : undefined,
    cycles,
    // A piece that only turns in its place has no arrow.
    highlight: cycles.filter(({ length }) => length === 1).flat(),
  };
}
