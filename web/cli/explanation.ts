// A solution's stages and steps, for a person to read.

import type { Solution, Stage, Step } from "../engine/toolkit.ts";

function stepLines({ recognition, why, setup, alg, sequence, sequenceName, piece }: Step) {
  const rest = alg.slice(setup.length).trim();
  return [
    ...(recognition ? [recognition.look, recognition.hold] : [why]).map((line) => `  ${line}`),
    ...(setup ? [`    set up: ${setup}`] : []),
    ...(rest ? [`    ${sequenceName || sequence || piece}: ${rest}`] : []),
  ];
}

function stageLines({ name, goal, alg, steps }: Stage): string[] {
  return [`${name}: ${goal}`, ...(steps.length > 0 ? steps.flatMap(stepLines) : [`    ${alg}`])];
}

export function explained({ stages }: Solution): string {
  return stages
    .filter(({ alg }) => alg !== "")
    .flatMap(stageLines)
    .join("\n");
}
