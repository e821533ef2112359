import { type Cube, type Format, type Quarterturn, QuarterturnError } from "../engine/toolkit.ts";
import type { NotationFlags } from "./options.ts";
import { warn } from "./output.ts";

/** The cube that a command starts from: a state, which must fit the flags, or else solved. */
export function startingCube(
  qt: Quarterturn,
  state: string | undefined,
  { size, scheme }: NotationFlags,
  format?: Format,
): Cube {
  if (state === undefined) return qt.cube(size, { scheme });
  const cube = qt.parseCube(state, { format, scheme });
  const [problem] = format ? [] : qt.check(state).problems;
  if (problem?.code === "layout") warn(problem.message);
  if (size === undefined || size === cube.size) return cube;
  throw new QuarterturnError(
    "bad-state",
    `This is a cube of size ${cube.size}, but --size is ${size}.`,
  );
}
