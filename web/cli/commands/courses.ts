import { isUtf8 } from "node:buffer";
import type { Command } from "commander";
import { type Cube, load, loadToolkit, QuarterturnError } from "../../engine/toolkit.ts";
import { batchesOfLines, nameOf, textOf, type TextOptions } from "../input.ts";
import { type JsonOption, PlacedError, print, reading, write } from "../output.ts";

/** Students save from Notepad. These files hold no words, so a wrong choice can garble none. */
const asSaved: TextOptions = {
  encodingOf(start) {
    const wholeLines = start.subarray(0, start.lastIndexOf(0x0a) + 1 || undefined);
    return isUtf8(wholeLines) ? "utf-8" : "windows-1252";
  },
  hasStrayNuls: true,
};

export function addEce462(program: Command): void {
  program
    .command("ece462")
    .description("run a script of Purdue's ECE 462")
    .argument("[file]", "the script")
    .action(async (file: string | undefined, { json }: JsonOption) => {
      const { tools } = await loadToolkit();
      let cube: Cube | undefined;
      let linesBefore = 0;
      for await (const lines of batchesOfLines(file, asSaved)) {
        const script = lines.join("\n");
        const { output, end } = tools.continueEce462(script, cube);
        await write(json ? output.replace(/.+/g, '{"state":"$&"}') : output);
        if (end instanceof QuarterturnError)
          throw new PlacedError(end, nameOf(file), script, linesBefore);
        cube = end;
        linesBefore += lines.length;
      }
    });
}

export function addCs2030(program: Command): void {
  program
    .command("cs2030")
    .description("turn a labeled cube, as NUS CS2030's program does")
    .argument("[file]", "54 labels, then turns")
    .action(async (file: string | undefined, flags: JsonOption) => {
      const qt = await load();
      const output = reading(nameOf(file), await textOf(file, asSaved), (input) =>
        qt.cs2030(input),
      );
      await print(flags, { output }, output.trimEnd());
    });
}
