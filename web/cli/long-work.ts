// What `solve` and `search` share for long work: threads, large tables and progress.

import { Option } from "commander";
import { type Progress, type Quarterturn, QuarterturnError } from "../engine/toolkit.ts";
import { wholeNumber } from "./options.ts";

export interface WorkFlags {
  threads?: number;
  memoryMb?: number | undefined;
}

export const threadsOption = (more = "") =>
  new Option(
    "--threads <n>",
    `use this many threads${more} (default: one for each core, up to 16)`,
  ).argParser(wholeNumber(1, 64));

export const memoryOption = () =>
  new Option(
    "--memory-mb <n>",
    "for proofs, first load or build the largest table within this (default: up to 256, when it pays)",
  ).argParser(wholeNumber(30, 2 ** 31 - 1));

function inWords(ms: number): string {
  const seconds = ms / 1000;
  const [unit, count] =
    seconds < 90
      ? ["second", seconds]
      : seconds < 5400
        ? ["minute", seconds / 60]
        : ["hour", seconds / 3600];
  return Math.round(count).toLocaleString("en", { style: "unit", unit, unitDisplay: "long" });
}

/** Tells of tables and of long waits on standard error, a few lines for each. */
export function progressReporter(): (progress: Progress) => void {
  const [quietMs, longMs] = [2000, 5000];
  const started = performance.now();
  let fifths = 0;
  let hasEstimated = false;
  return (progress) => {
    if (progress.type === "bound") hasEstimated = false;
    if (progress.type === "bound" && progress.lowerBound > 14)
      console.error(`No solution in ${progress.lowerBound - 1} moves or fewer.`);
    if (progress.type === "estimate" && progress.remainingMs > longMs && !hasEstimated) {
      hasEstimated = true;
      console.error(`This step should take about ${inWords(progress.remainingMs)} more.`);
    }
    if (progress.type === "table" && progress.shortage === "memory")
      console.error(`There is too little memory, so the table has ${progress.memoryMb} MB.`);
    if (progress.type === "table" && progress.shortage === "disk")
      console.error(
        `The cache folder has too little room, so the table is smaller or is not kept. It has ${progress.memoryMb} MB.`,
      );
    if (progress.type !== "tables") return;
    const before = fifths;
    fifths = Math.floor(progress.fraction * 5);
    if (fifths > before && performance.now() - started > quietMs)
      console.error(`Preparing tables: ${20 * fifths}%`);
  };
}

/** With too little memory it says so, and the work goes on without them. */
export async function prepareAll(
  engines: Quarterturn[],
  { deep, memoryMb }: WorkFlags & { deep?: boolean },
): Promise<void> {
  try {
    // One after the other: the first builds the tables, and the rest read its copy.
    for (const qt of engines) {
      if (deep) await qt.prepare("deep", { onProgress: progressReporter() });
      if (memoryMb) await qt.prepare("optimal", { memoryMb, onProgress: progressReporter() });
    }
  } catch (error) {
    if (!(error instanceof QuarterturnError && error.code === "out-of-memory")) throw error;
    console.error(error.message);
  }
}
