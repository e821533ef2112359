// Moves as someone with a cube in the hand is told them.

import { type ColorMove, type Cube, type Side, sides, type Toolkit } from "../../engine/toolkit.ts";
import { scriptOf } from "../../picture/script.ts";
import { type Path, pathOf } from "./following.ts";

export interface Instruction {
  move: string;
  side: Side;
  /** How many layers turn together, counted from that side. */
  layers: number;
  turn: ColorMove["turn"];
  /** The cube in the hand before this turn. */
  before: Cube;
}

function turnOf(amount: number): Instruction["turn"] {
  if (Math.abs(amount) === 2) return "double";
  return amount === 1 ? "clockwise" : "counterclockwise";
}

/** An instruction for each move of `alg`, which is in the standard dialect. */
export function instructionsFor(
  { tools: { cubeApi } }: Toolkit,
  start: Cube,
  alg: string,
): { path: Path; instructions: Instruction[] } {
  const { moves } = scriptOf(cubeApi, start, alg);
  const path = pathOf(
    start,
    moves.map((move) => cubeApi.printMove(move, start.size)),
  );
  const instructions = moves.map(({ face, last, amount }, made) => ({
    move: path.moves[made] ?? "",
    side: sides[face] ?? "top",
    layers: last + 1,
    turn: turnOf(amount),
    before: path.cubes[made] ?? start,
  }));
  return { path, instructions };
}
