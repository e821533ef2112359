import { computed } from "@preact/signals";
import * as argument from "../../engine/arguments.ts";
import { Cube } from "../../engine/cube.ts";
import { type Course, QuarterturnError } from "../../engine/index.ts";
import { attempt, plain, unwrap } from "../../engine/results.ts";
import type { Site } from "../site.ts";
import { ece462Example } from "../state/lab-inputs.ts";

const numbers = Array.from({ length: 54 }, (_, i) => `${i + 1}${i % 9 === 8 ? "\n" : " "}`).join(
  "",
);

export const examples: Record<Course, string> = {
  ece462: ece462Example,
  cs2030: `${numbers}F R' U2\n`,
};

/** What the console's texts come to. */
export function createCourseRun({ qt, api, labInputs }: Site) {
  const input = computed(() => labInputs.of("console").input);
  const studentOutput = computed(() => labInputs.of("console").output);

  /** A CS2030 input begins with a number, and an ECE 462 script never does. */
  const course = computed<Course>(() => (/^[\s",;]*\d/.test(input.value) ? "cs2030" : "ece462"));

  const run = computed(() => {
    const text = attempt(() => argument.text(input.value, "The input"));
    if (text instanceof QuarterturnError) return { output: "", parts: [], error: text };
    const { output, parts, end } = plain(
      course.value === "cs2030"
        ? api.runCs2030(text)
        : api.runEce462(api.firstEce462Cube(), text, true),
    );
    const error = attempt(() => unwrap(end));
    return {
      output,
      parts: parts.map(({ start, alg }) => ({
        start: new Cube(api, start),
        labels: start.labels,
        alg,
      })),
      error: error instanceof QuarterturnError ? error : undefined,
    };
  });

  /** Undefined until there is something to compare; null if the outputs agree. */
  const difference = computed(() => {
    if (studentOutput.value.trim() === "" || run.value.error) return undefined;
    return attempt(() => qt.compareOutput(course.value, run.value.output, studentOutput.value));
  });

  return { course, run, difference };
}
