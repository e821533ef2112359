import { fullHold, sides } from "../engine/arguments.ts";
import type { CubeApi, CubeData } from "../engine/cube.ts";
import type { Move } from "../engine/geometry.ts";
import type { Words } from "./words.ts";

export function describeCube(words: Words, api: CubeApi, cube: CubeData): string {
  const hold = cube.size % 2 === 1 ? fullHold(api.holdOf(cube)) : undefined;
  return words.cube(cube.size, api.isSolved(cube), hold);
}

export function describeMove(words: Words, name: string, { face, last, amount }: Move): string {
  const side = last === 0 ? sides[face] : undefined;
  const turn = Math.abs(amount) === 2 ? "double" : amount > 0 ? "clockwise" : "counterclockwise";
  return words.move(name, side && { side, turn });
}
