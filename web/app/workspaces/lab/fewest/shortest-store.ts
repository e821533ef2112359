// What the last search for shortest solutions found. It can take minutes, so it outlasts a reload.
// It is not among the tool's inputs, since a link must not be able to claim a proof.

import * as v from "valibot";
import type { Cube, WorkOptions } from "../../../../engine/toolkit.ts";
import type { Site } from "../../../site.ts";
import { createTableChoice } from "../../../subjects/proofs/table-choice.ts";

const Found = v.object({
  state: v.string(),
  algs: v.array(v.string()),
  length: v.number(),
  /** That none is shorter, or also that these are all. */
  proven: v.picklist(["nothing", "length", "all"]),
});
type Found = v.InferOutput<typeof Found>;

/** Mostly enough for two-phase to come within a move, which is something to look at meanwhile. */
const firstLookMs = 500;
const mostSolutions = 200;

export function createShortest({ qt, storage, store }: Site) {
  const stored = storage.perTab({ name: "shortest", schema: v.nullable(Found) }, null);
  const foundFor = (cube: Cube) =>
    stored.value?.state === cube.toString("colors") ? stored.value : undefined;

  async function findAll(cube: Cube, options: WorkOptions): Promise<void> {
    const keep = (found: Omit<Found, "state">) =>
      stored.update(() => ({ ...found, state: cube.toString("colors") }));
    if (!foundFor(cube)) {
      const { alg, length } = await qt.solve(cube, { ...options, improveMs: firstLookMs });
      keep({ algs: [alg], length, proven: "nothing" });
    }
    await store(createTableChoice).getReady(options);
    const algs: string[] = [];
    let length = 0;
    for await (const answer of qt.search(cube, { ...options, limit: mostSolutions })) {
      algs.push(answer.alg);
      length = answer.length;
      // They come in the same order each time, so a search that was cut short may still be ahead.
      const known = foundFor(cube);
      if (known?.proven !== "length" || known.algs.length < algs.length)
        keep({ algs: [...algs], length, proven: "length" });
    }
    if (algs.length < mostSolutions) keep({ algs, length, proven: "all" });
  }

  return { foundFor, findAll };
}
