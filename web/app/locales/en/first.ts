import { play } from "./play.ts";
import { shell } from "./shell.ts";

/** What the first screen can say. */
export const first = { ...shell, ...play };
