import type { Command } from "commander";
import { load, QuarterturnError } from "../../engine/toolkit.ts";
import { nameOf, textOf } from "../input.ts";
import { type JsonOption, PlacedError, print } from "../output.ts";

/** A list of readings, alone or as the field "rgb". */
function readingsIn(text: string): number[][] {
  try {
    const data: unknown = JSON.parse(text);
    return (
      typeof data === "object" && data !== null && "rgb" in data ? data.rgb : data
    ) as number[][];
  } catch (error) {
    const { message } = error as SyntaxError;
    const start = Number(/position (\d+)/.exec(message)?.[1] ?? 0);
    throw new QuarterturnError(
      "syntax",
      `This is not JSON: ${JSON.stringify(message.slice(0, 80))}.`,
      { start },
    );
  }
}

export function addScan(program: Command): void {
  program
    .command("scan")
    .description("turn color readings into a state")
    .argument("[file]", "JSON: one [r, g, b] for each sticker, in URFDLB order")
    .action(async (file: string | undefined, flags: JsonOption) => {
      const [qt, text] = await Promise.all([load(), textOf(file)]);
      try {
        const resolved = await qt.resolveColors(readingsIn(text));
        if (resolved.doubtful.length > 0)
          console.error(`Doubtful stickers, counting from 0: ${resolved.doubtful.join(" ")}`);
        await print(flags, resolved, resolved.state);
      } catch (error) {
        if (!(error instanceof QuarterturnError)) throw error;
        // What is a bad argument in JavaScript is bad input here.
        const cause =
          error.code === "syntax"
            ? error
            : new QuarterturnError("bad-state", error.message, { start: 0 });
        throw new PlacedError(cause, nameOf(file), text);
      }
    });
}
