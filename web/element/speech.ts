import { fullHold, sides } from "../engine/arguments.ts";
import type { CubeApi, CubeData } from "../engine/cube.ts";
import type { Move } from "../engine/geometry.ts";

export function describeCube(api: CubeApi, cube: CubeData): string {
  const { size } = cube;
  const { top, front } = fullHold(api.holdOf(cube));
  const hold = size % 2 === 1 ? `, ${top} on top and ${front} in front` : "";
  return `${size}×${size}×${size} cube, ${api.isSolved(cube) ? "solved" : "scrambled"}${hold}`;
}

/** Screen readers skip an apostrophe, so it is spelled out. */
export function describeMove(name: string, { face, first, last, amount }: Move): string {
  const spoken = name.replace("'", " prime");
  if (first > 0 || last > 0) return spoken;
  const turn =
    Math.abs(amount) === 2 ? "a half turn" : amount > 0 ? "clockwise" : "counterclockwise";
  return `${spoken}: ${sides[face] ?? ""} face ${turn}`;
}
