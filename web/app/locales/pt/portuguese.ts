import type { FirstWords } from "../languages.ts";
import { cube } from "./cube.ts";
import { play } from "./play.ts";
import { shell } from "./shell.ts";

export const first: FirstWords = { site: { ...shell, ...play }, cube };
