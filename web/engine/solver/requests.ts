// The public solver calls, as tasks for a SolverClient. The element shares them with the engine.

import * as argument from "../arguments.ts";
import { type Cube, dataOf, isCube } from "../cube.ts";
import { say } from "../english.ts";
import { inEnglish } from "../message.ts";
import type {
  PrepareOptions,
  ProofTable,
  ScrambleOptions,
  Solution,
  SolveOptions,
  WorkOptions,
} from "../types.ts";
import type { SolverClient } from "./client.ts";
import { moduleWith, smallSolver } from "./modules.ts";
import type { Tasks } from "./protocol.ts";

/** A cube crosses as its value. A text crosses as it was given, and is read just once. */
export const stateOf = (cube: Cube | string, what = "A cube's state") =>
  isCube(cube) ? dataOf(cube) : argument.text(cube, what);

export const maxLengthOf = (value: unknown) =>
  value === undefined ? undefined : argument.integer(value, say("argument.maxLength"), 0, 1000);

/** The small solver checks every request, so an impossible big cube fetches nothing. */
async function solutionOf<Name extends "solve" | "scramble">(
  client: SolverClient,
  task: Name,
  request: Tasks[Name]["input"],
  options: WorkOptions,
): Promise<Solution> {
  for (let module = smallSolver; ;) {
    const outcome: Tasks["solve"]["output"] = await client.run(module, task, request, options);
    if (typeof outcome !== "string") return outcome;
    module = moduleWith[outcome];
  }
}

export async function solve(
  client: SolverClient,
  cube: Cube | string,
  options?: SolveOptions,
): Promise<Solution> {
  const given = argument.record(options);
  const request = {
    state: stateOf(cube),
    target: stateOf(given.target ?? "", "The target") || undefined,
    format: isCube(cube) ? undefined : argument.ifGiven(argument.text, given.format, "The format"),
    method: argument.ifGiven(argument.text, given.method, "The method"),
    metric: argument.ifGiven(argument.text, given.metric, "The metric"),
    faces: argument.ifGiven(argument.text, given.faces, "The faces"),
    side: argument.ifGiven(argument.text, given.side, "The side"),
    maxLength: maxLengthOf(given.maxLength),
    improveMs: argument.ifGiven(argument.duration, given.improveMs, "improveMs"),
    timeoutMs: argument.ifGiven(argument.duration, given.timeoutMs, "timeoutMs"),
  };
  const onTimeout: unknown = given.onTimeout;
  if (onTimeout !== undefined && typeof onTimeout !== "function")
    argument.refuse("onTimeout", "a function", onTimeout);
  const solution = await solutionOf(client, "solve", request, given);
  if (solution.isCutShort) given.onTimeout?.();
  return inEnglish(solution);
}

export async function scramble(client: SolverClient, options?: ScrambleOptions): Promise<string> {
  const given = argument.record(options);
  const { seed = crypto.getRandomValues(new Uint32Array(8)).join() } = given;
  const spelled = typeof seed === "number" || typeof seed === "bigint" ? String(seed) : seed;
  const request = {
    randomState: argument.flag(given.randomState ?? false, "randomState"),
    size: argument.size(given.size),
    seed: argument.text(spelled, "The seed"),
  };
  return (await solutionOf(client, "scramble", request, given)).alg;
}

export async function prepare(
  client: SolverClient,
  tables: string,
  options?: PrepareOptions,
): Promise<ProofTable | undefined> {
  const name = argument.text(tables, "The tables");
  const given = argument.record(options);
  if (name !== "optimal") return client.run(smallSolver, "prepare", name, given);
  const memoryMb = argument.ifGiven(
    (value, what) => argument.integer(value, what, 0, 2 ** 31 - 1),
    given.memoryMb,
    "memoryMb",
  );
  return client.prepareProofs(memoryMb, given);
}
