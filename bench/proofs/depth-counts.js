// Holds a saved table for proofs to counts that another program has computed.

import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

/** Values of H48 without flips at 8 moves or fewer, 9, 10 and more, as nissy has them. */
export const knownDepthCounts = [5_473_562, 34_776_317, 68_566_704, 8_750_867];

const [classes, slicings, slicingsPerClass] = [3393, 34_650, 34_688];
const [pieceHeaderBytes, lengthBytes] = [16, 8];

/** @param {string} folder @param {number} megabytes */
function entriesIn(folder, megabytes) {
  const pieces = [];
  for (let piece = 1; ; piece++) {
    const name = `optimal-${megabytes}-mb${piece > 1 ? `-piece-${piece}` : ""}-tables.bin`;
    if (!existsSync(path.join(folder, name))) return Buffer.concat(pieces).subarray(lengthBytes);
    pieces.push(readFileSync(path.join(folder, name)).subarray(pieceHeaderBytes));
  }
}

/**
 * The same counts from a table of any size, by taking the least over the flips that it keeps. The
 * tables from 471 MB up do not tell 8 from 9, so they count the first with the second.
 * @param {string} folder @param {number} megabytes
 */
export function depthCountsIn(folder, megabytes) {
  const bytes = entriesIn(folder, megabytes);
  const flippings = (4 * bytes.length) / (classes * slicingsPerClass);
  const counts = [0, 0, 0, 0];
  for (let value = 0; value < classes * slicingsPerClass; value++) {
    if (value % slicingsPerClass >= slicings) continue;
    let least = 3;
    for (let entry = value * flippings; entry < (value + 1) * flippings; entry++)
      least = Math.min(least, ((bytes[Math.floor(entry / 4)] ?? 0) >> (2 * (entry % 4))) & 3);
    const depth = Math.min(flippings < 16 ? least : least + 1, 3);
    counts[depth] = (counts[depth] ?? 0) + 1;
  }
  return counts;
}
