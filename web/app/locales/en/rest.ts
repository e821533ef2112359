import { dialogs } from "./dialogs.ts";
import { lab } from "./lab.ts";
import { learn } from "./learn.ts";
import { scan } from "./scan.ts";
import { searching } from "./searching.ts";
import { slips } from "./slips.ts";
import { solve } from "./solve.ts";
import { steps } from "./steps.ts";
import { train } from "./train.ts";

/** Fetched with the first dialog, or workspace other than Play. */
export const rest = {
  ...dialogs,
  ...lab,
  ...learn,
  ...scan,
  ...searching,
  ...slips,
  ...solve,
  ...steps,
  ...train,
};
