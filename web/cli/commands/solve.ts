import { type Command, Option } from "commander";
import { type Cube, type Format, load, type SolveOptions } from "../../engine/index.ts";
import { entriesOf, isStandardInput } from "../input.ts";
import { formatOption, holdOf, type NotationFlags, wholeNumber, withNotation } from "../options.ts";
import { answerEach, type JsonOption, print, reading } from "../output.ts";

interface Flags extends JsonOption, NotationFlags, Omit<SolveOptions, "format"> {
  scramble?: string;
  format?: Format;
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
      new Option("--method <name>", "how to solve (default: fast)").choices(["fast", "beginner"]),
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
      "settle for the best so far after this long (default: 5000)",
      milliseconds,
    );

  withNotation(command).action(async (state: string | undefined, flags: Flags) => {
    const qt = await load();
    const solve = async (cube: Cube | string) => {
      const solution = await qt.solve(cube, flags);
      return { data: solution, text: solution.alg };
    };
    if (flags.scramble === undefined && isStandardInput(state))
      return answerEach(entriesOf(), flags, solve);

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
