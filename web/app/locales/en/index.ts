import { lab } from "./lab.ts";
import { learn } from "./learn.ts";
import { play } from "./play.ts";
import { scan } from "./scan.ts";
import { searching } from "./searching.ts";
import { shell } from "./shell.ts";
import { slips } from "./slips.ts";
import { solve } from "./solve.ts";
import { steps } from "./steps.ts";
import { train } from "./train.ts";

/** Every sentence of the site, by id. */
export const english = {
  ...shell,
  ...play,
  ...steps,
  ...solve,
  ...slips,
  ...scan,
  ...learn,
  ...train,
  ...lab,
  ...searching,
};
