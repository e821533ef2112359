// What the module for proofs of shortest solutions can be asked.

import createModule from "../generated/prover.js";
import { unwrap } from "../results.ts";
import type { ProofTable } from "../types.ts";
import { Jobs } from "./jobs.ts";
import { listing } from "./listing.ts";
import { spareMemoryMb } from "./machine.ts";
import type { Report, StartTasks } from "./protocol.ts";
import { instantiateThreaded } from "./threads.ts";

/** Enough for a proof without a large table, and all that 32 bits can address. */
const [leastMb, mostMb] = [64, 4096];

export const startTasks: StartTasks = async (wasm, host) => {
  // Systems promise more memory than they have, so the limit must come from here.
  const limitMb = Math.min(Math.max(spareMemoryMb(), leastMb), mostMb);
  const api = await instantiateThreaded(createModule, wasm, host, limitMb);
  const jobs = new Jobs(api, host);
  if (host.proofMemoryMb !== undefined) unwrap(api.limitProofTable(host.proofMemoryMb));
  return {
    solve: jobs.solving.solve,
    search: listing(api, jobs),
    prepareProofs: (memoryMb, report) => {
      const table: ProofTable = { memoryMb: 0, shortage: null };
      const note: Report = (progress) => {
        if (progress.type === "table")
          Object.assign(table, { memoryMb: progress.memoryMb, shortage: progress.shortage });
        report?.(progress);
      };
      return jobs.run(api.startPreparing(memoryMb), note, (): ProofTable =>
        jobs.hasFailedToSave ? { ...table, shortage: "disk" } : table,
      );
    },
  };
};
