// Moves as someone with a cube in the hand is told them.

import { type ColorMove, type Cube, type Side, sides, type Toolkit } from "../../engine/toolkit.ts";
import { scriptOf } from "../../picture/script.ts";
import { type Path, pathOf } from "./following.ts";

export interface Instruction {
  move: string;
  /** Layers from a side inward, the middle one, others that leave the side still, or all. */
  kind: "outer" | "middle" | "inner" | "rotation";
  side: Side;
  /** The first layer that turns, counted from 1 at that side, and how many turn together. */
  first: number;
  layers: number;
  turn: ColorMove["turn"];
  /** The cube in the hand before this turn, and after it. */
  before: Cube;
  after: Cube;
}

function turnOf(amount: number): Instruction["turn"] {
  if (Math.abs(amount) === 2) return "double";
  return amount === 1 ? "clockwise" : "counterclockwise";
}

function kindOf(first: number, layers: number, size: number): Instruction["kind"] {
  if (layers === size) return "rotation";
  if (first === 1) return "outer";
  return layers === 1 && 2 * first === size + 1 ? "middle" : "inner";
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
  const instructions = moves.map((move, made) => {
    const [first, layers] = [move.first + 1, move.last - move.first + 1];
    return {
      move: path.moves[made] ?? "",
      kind: kindOf(first, layers, start.size),
      side: sides[move.face] ?? "top",
      first,
      layers,
      turn: turnOf(move.amount),
      before: path.cubes[made] ?? start,
      after: path.cubes[made + 1] ?? start,
    };
  });
  return { path, instructions };
}
