import { type Command, Option } from "commander";
import { type Cube, type Format, type SolveOptions } from "../../engine/index.ts";
import { entriesOf, isStandardInput } from "../input.ts";
import { formatOption, holdOf, type NotationFlags, wholeNumber, withNotation } from "../options.ts";
import { answerEach, type JsonOption, print, reading } from "../output.ts";
import { SolverPool } from "../pool.ts";

interface Flags extends JsonOption, NotationFlags, Omit<SolveOptions, "format"> {
  scramble?: string;
  format?: Format;
  deep?: boolean;
  jobs: number;
}

const milliseconds = wholeNumber(0, 2 ** 31 - 1);

export function addSolve(program: Command): void {
  const command = program
    .command("solve")
    .description("solve a cube; with no state, one for each line of standard input")
    .argument("[state]", "the cube's stickers")
    .option("--scramble <alg>", "solve the cube that these moves lead to")
    .addOption(formatOption("--format <name>", "the state's format, where the text leaves a doubt"))
    .addOption(
      new Option("--method <name>", "how to solve (default: fast)").choices([
        "fast",
        "optimal",
        "beginner",
        "commutator",
      ]),
    )
    .addOption(
      new Option("--metric <name>", "how to count moves on the 2×2×2 (default: htm)").choices([
        "htm",
        "qtm",
      ]),
    )
    .option(
      "--max-length <n>",
      "stop at the first solution this short (default: 20)",
      wholeNumber(0, 1000),
    )
    .option("--improve-ms <ms>", "then keep looking for shorter ones this long", milliseconds)
    .option(
      "--timeout-ms <ms>",
      "settle for the best so far after this long (default: 5000; none for optimal)",
      milliseconds,
    )
    .option("--target <state>", "reach this state instead of solved")
    .option("--faces <letters>", "turn only these faces, at least five")
    .option("--deep", "use the deep tables, built once and then cached")
    .option(
      "--jobs <n>",
      "solve this many lines at once; the output stays in order",
      wholeNumber(1, 64),
      1,
    );

  withNotation(command).action(async (state: string | undefined, flags: Flags) => {
    const pool = await SolverPool.start(flags.jobs, flags.deep);
    const qt = pool.any;
    const solve = async (cube: Cube | string) => {
      const solution = await pool.solve(cube, flags);
      return { data: solution, text: solution.alg };
    };
    if (flags.scramble === undefined && isStandardInput(state))
      return answerEach(entriesOf(), flags, solve, flags.jobs === 1 ? 1 : 16 * flags.jobs);

    let cube: Cube | string = state ?? "";
    if (flags.scramble !== undefined) {
      const start = state === undefined ? qt.cube(flags.size, flags) : qt.parseCube(state, flags);
      const how = { dialect: flags.dialect, hold: holdOf(flags) };
      cube = reading("--scramble", flags.scramble, (alg) => start.apply(alg, how));
    }
    const { data, text } = await solve(cube);
    return print(flags, data, text);
  });
}
