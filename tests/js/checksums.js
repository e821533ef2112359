// The checksums that the core pins for its saved tables.

import { readFileSync } from "node:fs";

/** In the order of the core's list: the deep tables', those for proofs, then each big size's, phase by phase. */
export const [[deepChecksum], proofChecksums, ...bigChecksums] = readFileSync(
  new URL("../../wasm/core/solve/checksums.hpp", import.meta.url),
  "utf8",
)
  .match(/0x[^;}]*/g)
  .map((list) => list.match(/0x\w+/g));

/** The one that a saved piece begins with, spelled as in that list. */
export const checksumOf = (piece) =>
  `0x${piece.readBigUInt64LE(0).toString(16).toUpperCase().padStart(16, "0")}`;
