// Where someone who turns the cube by themselves stands in a lesson.

import type { Cube } from "../../engine/toolkit.ts";
import type { Lesson } from "../lessons/lesson.ts";

/** More turns than these since the lesson's way was left are no slip, but another cube. */
const longestSlip = 100;

/** A cube that is on the lesson's way. */
export interface Waypoint {
  cube: Cube;
  colors: string;
  /** How many of the lesson's moves are made. */
  made: number;
  /** Halfway through a half turn, the quarter turn that completes it. */
  quarterLeft?: string;
}

export interface Slip {
  /** The session's position before it, unless the cube was held anew without a move. */
  position?: number;
  turns: number;
  isOnlyRotation: boolean;
}

export interface Standing {
  /** Where the cube is or, after a slip, where it last was right. */
  waypoint: Waypoint;
  slip?: Slip;
}

const colorsOf = (cube: Cube) => cube.toString("colors");
const waypointAt = (cube: Cube, made: number) => ({ cube, colors: colorsOf(cube), made });

export function waypointsOf({ start, instructions }: Lesson): Waypoint[] {
  const later = instructions.flatMap(({ move, turn, before, after }, made): Waypoint[] => {
    const quarter = move.replace(/2'?$/, "");
    const halfway = (turn === "double" ? [quarter, `${quarter}'`] : []).map((quarterLeft) => ({
      ...waypointAt(before.apply(quarterLeft), made),
      quarterLeft,
    }));
    return [...halfway, waypointAt(after, made + 1)];
  });
  return [waypointAt(start, 0), ...later];
}

/** A lesson may pass the same cube twice, as when a setup turn is undone by its sequence's first. */
function waypointAhead(waypoints: readonly Waypoint[], from: number, cube: Cube) {
  const colors = colorsOf(cube);
  return waypoints.find((each) => each.made >= from && each.colors === colors);
}

export function waypointBehind(waypoints: readonly Waypoint[], from: number, cube: Cube) {
  const colors = colorsOf(cube);
  return waypoints.findLast((each) => each.made <= from && each.colors === colors);
}

interface Turning {
  position: number;
  cubeAt: (position: number) => Cube;
}

/** For someone who had made `from` of the lesson's moves. Nothing if the cube is a stranger to it. */
export function standingOf(
  waypoints: readonly Waypoint[],
  from: number,
  { position, cubeAt }: Turning,
): Standing | undefined {
  const cube = cubeAt(position);
  const end = waypoints.at(-1);
  const ahead = waypointAhead(waypoints, from, cube);
  if (ahead) return { waypoint: ahead };
  if (end?.made === from && cube.isSolved()) return { waypoint: end };

  for (let turns = 1; turns <= Math.min(position, longestSlip); turns++) {
    const waypoint = waypointAhead(waypoints, from, cubeAt(position - turns));
    // Moves that start from a solved cube are a scramble, not a turn too many.
    if (!waypoint || !end || (waypoint === end && turns === position)) continue;
    if (cube.isSolved()) return { waypoint: end };
    const isOnlyRotation = cube.equals(waypoint.cube, { anyHold: true });
    return { waypoint, slip: { position: position - turns, turns, isOnlyRotation } };
  }

  const behind = waypointBehind(waypoints, from, cube);
  if (behind) return { waypoint: behind };
  const left = waypoints.find(({ made }) => made === from);
  if (!left || !cube.equals(left.cube, { anyHold: true })) return undefined;
  return { waypoint: left, slip: { turns: 0, isOnlyRotation: true } };
}
