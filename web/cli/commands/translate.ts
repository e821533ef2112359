import type { Command } from "commander";
import { load } from "../../engine/toolkit.ts";
import { argumentOrInput } from "../input.ts";
import { holdOf, type NotationFlags, withNotation } from "../options.ts";
import { type JsonOption, print, reading } from "../output.ts";

export function addTranslate(program: Command): void {
  const command = program
    .command("translate")
    .description("name the turns of a sequence by color, one a line")
    .argument("[alg]", "the moves")
    .option("--reverse", "go from color moves back to relative ones");

  withNotation(command).action(
    async (alg: string | undefined, flags: JsonOption & NotationFlags & { reverse?: boolean }) => {
      const qt = await load();
      const text = await argumentOrInput(alg);
      const hold = holdOf(flags) ?? qt.cube(3, flags).scheme;
      if (flags.reverse) {
        const options = { ...flags, hold, dialect: "colors", to: flags.dialect } as const;
        const moves = reading("moves", text, () => qt.convert(text, options));
        return print(flags, { alg: moves }, moves);
      }
      const colored = reading("moves", text, () => qt.toColorMoves(text, hold, flags));
      return print(
        flags,
        colored,
        qt.convert(text, { ...flags, hold, to: "colors" }).replaceAll(", ", "\n"),
      );
    },
  );
}
