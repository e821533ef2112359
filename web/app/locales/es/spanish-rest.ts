import type { LaterWords } from "../languages.ts";
import { core } from "./core.ts";
import { dialogs } from "./dialogs.ts";
import { lab } from "./lab.ts";
import { learn } from "./learn.ts";
import { scan } from "./scan.ts";
import { searching } from "./searching.ts";
import { slips } from "./slips.ts";
import { solve } from "./solve.ts";
import { steps } from "./steps.ts";
import { train } from "./train.ts";

export const rest: LaterWords = {
  site: {
    ...dialogs,
    ...lab,
    ...learn,
    ...scan,
    ...searching,
    ...slips,
    ...solve,
    ...steps,
    ...train,
  },
  core,
};
