import { type Command, Option } from "commander";
import { loadToolkit } from "../../engine/toolkit.ts";
import { extentFor, sceneShapes, toSvg } from "../../picture/drawing.ts";
import { stickersOf } from "../../picture/look.ts";
import { defaultViewpoint, type View } from "../../picture/scene.ts";
import {
  type Guard,
  readIndex,
  readLook,
  readScript,
  type ScriptText,
} from "../../picture/script.ts";
import { withInput } from "../input.ts";
import { dialectOption, wholeNumber } from "../options.ts";
import { type JsonOption, print, reading } from "../output.ts";

type Flags = JsonOption &
  ScriptText & {
    view: View;
    width: number;
    colors?: string;
    marks?: string;
    mask?: string;
    index?: string;
  };

export function addPicture(program: Command): void {
  program
    .command("picture")
    .description("draw a cube as SVG, after --alg or, with --anchor end, before it")
    .argument("[state]", "the cube's stickers (default: solved; - reads standard input)")
    .option("--state <state>", "the same")
    .option("--size <n>", "the cube's size, 2 to 7 (default: 3)")
    .option("--setup <alg>", "moves made before the cube is held")
    .option("--top <color>", "hold the cube with this color on top")
    .option("--right <color>", "and this one on the right")
    .option("--alg <alg>", "moves made after that")
    .option("--index <n>", "draw it after this many of those moves")
    .addOption(dialectOption())
    .addOption(
      new Option("--anchor <where>", "end draws the case that --alg solves").choices([
        "start",
        "end",
      ]),
    )
    .addOption(
      new Option("--view <name>", "how to show it")
        .choices(["3d", "front-back", "net"])
        .default("3d"),
    )
    .option(
      "--colors <colors>",
      "colorblind, or six #hex colors for white, red, green, yellow, orange, blue",
    )
    .addOption(
      new Option("--marks <kind>", "marks on the stickers").choices(["none", "letters", "shapes"]),
    )
    .option("--mask <mask>", "what stays bright: cross, F2L, OLL, PLL, or pieces")
    .option("--width <pixels>", "the picture's width", wholeNumber(16, 4096), 400)
    .action(async (argument: string | undefined, flags: Flags) => {
      const { tools } = await loadToolkit();
      const { setup, alg } = flags;
      const text: Record<string, unknown> & Flags = {
        ...flags,
        ...(await withInput({ state: argument ?? flags.state, setup, alg })),
      };
      const guard: Guard = (field, _, read) => reading(`--${field}`, String(text[field]), read);
      const script = readScript(tools.cubeApi, text, guard);
      const index = guard("index", undefined, () => readIndex(flags.index));
      const made = script.moves.slice(0, index ?? (flags.anchor === "end" ? 0 : Infinity));
      const cube = tools.applyMoves(script.start, made);
      const stickers = stickersOf(
        cube,
        tools.spotsOf(cube.size),
        readLook(tools.cubeApi, flags, script, guard),
      );
      const extent = extentFor(flags.view, flags.width);
      const svg = toSvg(
        sceneShapes(
          { size: cube.size, stickers, view: flags.view, viewpoint: defaultViewpoint },
          extent,
        ),
        extent,
      );
      await print(flags, { svg }, svg);
    });
}
