import type { Translation } from "../catalog.ts";
import { core } from "./core.ts";
import { cube } from "./cube.ts";
import { dialogs } from "./dialogs.ts";
import { engine } from "./engine.ts";
import { lab } from "./lab.ts";
import { learn } from "./learn.ts";
import { play } from "./play.ts";
import { proofs } from "./proofs.ts";
import { scan } from "./scan.ts";
import { searching } from "./searching.ts";
import { shell } from "./shell.ts";
import { slips } from "./slips.ts";
import { solve } from "./solve.ts";
import { steps } from "./steps.ts";
import { train } from "./train.ts";

export default {
  ...core,
  ...cube,
  ...dialogs,
  ...engine,
  ...lab,
  ...learn,
  ...play,
  ...proofs,
  ...scan,
  ...searching,
  ...shell,
  ...slips,
  ...solve,
  ...steps,
  ...train,
} satisfies Translation;
