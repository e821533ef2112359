import type { Command } from "commander";
import { type Format, load } from "../../engine/toolkit.ts";
import { argumentOrInput, withInput } from "../input.ts";
import {
  formatOption,
  holdOf,
  type NotationFlags,
  sizeOption,
  wholeNumber,
  withNotation,
} from "../options.ts";
import { exitStatus, type JsonOption, print, reading } from "../output.ts";
import { cacheDir, cleanCacheOnExit } from "../pool.ts";
import { startingCube } from "../start.ts";

interface ScrambleFlags {
  size?: number;
  seed?: string;
  randomState?: boolean;
  count: number;
}

export function addScramble(program: Command): void {
  program
    .command("scramble")
    .description("print a scramble")
    .addOption(sizeOption())
    .option("--seed <text>", "always scramble to the same state")
    .option("--random-state", "on the 4×4×4, a uniformly random state instead of random turns")
    .option("--count <n>", "print this many, one a line", wholeNumber(1, 1_000_000), 1)
    .action(async (flags: JsonOption & ScrambleFlags) => {
      const { size, randomState } = flags;
      const qt = await load({ cacheDir });
      if (randomState) cleanCacheOnExit();
      for (let i = 0; i < flags.count; i++) {
        const seed = flags.seed === undefined || i === 0 ? flags.seed : `${flags.seed}/${i}`;
        const alg = await qt.scramble({ size, seed, randomState });
        await print(flags, { alg, state: qt.cube(size).apply(alg).toString() }, alg);
      }
    });
}

export function addApply(program: Command): void {
  const command = program
    .command("apply")
    .description("print the state that moves lead to")
    .argument("[alg]", "the moves")
    .option("--state <state>", "start here instead of solved")
    .addOption(formatOption("--format <name>", "how to print the state"));

  withNotation(command).action(
    async (
      alg: string | undefined,
      flags: JsonOption & NotationFlags & { state?: string; format?: Format },
    ) => {
      const qt = await load();
      const given = await withInput({ state: flags.state, moves: alg ?? "-" });
      const start = reading("--state", given.state ?? "", () =>
        startingCube(qt, given.state, flags),
      );
      const how = { dialect: flags.dialect, hold: holdOf(flags) };
      const cube = reading("moves", given.moves ?? "", (text) => start.apply(text, how));
      const state = cube.toString(flags.format);
      await print(flags, { state, solved: cube.isSolved() }, state);
    },
  );
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("say whether a cube can be solved, and if not, why")
    .argument("[state]", "the cube's stickers")
    .addOption(formatOption("--format <name>", "the state's format, where the text leaves a doubt"))
    .action(async (state: string | undefined, flags: JsonOption & { format?: Format }) => {
      const verdict = (await load()).check(await argumentOrInput(state), flags);
      const lines = [
        verdict.solvable ? "solvable" : "unsolvable",
        ...verdict.problems.map(({ code, message }) => `${code}: ${message}`),
        ...verdict.repairs.map(({ message, state: repaired }) => `repair: ${message}\n${repaired}`),
      ];
      await print(flags, verdict, lines.join("\n"));
      if (!verdict.solvable) process.exitCode = exitStatus.badInput;
    });
}
