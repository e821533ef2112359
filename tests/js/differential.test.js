import { puzzles } from "cubing/puzzles";
import { expect, test } from "vitest";
import { qt, seeded } from "./helpers.js";

function cyclesOf(permutation) {
  const seen = new Set();
  return permutation.flatMap((_, start) => {
    const cycle = [];
    for (let at = start; !seen.has(at); at = permutation[at]) {
      cycle.push(at);
      seen.add(at);
    }
    return cycle.length > 0 ? [cycle] : [];
  });
}

/** The lengths of the sticker cycles that cubing's permutation of pieces amounts to. */
function stickerCycleLengths({ transformationData }) {
  return Object.entries(transformationData).flatMap(
    ([orbit, { permutation, orientationDelta }]) => {
      const sides = orbit.startsWith("CORNERS") ? 3 : orbit.startsWith("EDGES") ? 2 : 1;
      return cyclesOf(permutation).flatMap((cycle) => {
        const twist = cycle.reduce((sum, piece) => sum + orientationDelta[piece], 0) % sides;
        return twist === 0 ? Array(sides).fill(cycle.length) : [cycle.length * sides];
      });
    },
  );
}

// The two number their pieces differently, so they are compared by what no numbering changes.
test.each([2, 3, 4, 5, 6, 7])("turns agree with cubing on size %i", async (size) => {
  const puzzle = await puzzles[`${size}x${size}x${size}`].kpuzzle();
  const bases = [..."URFDLBxyz"];
  for (const face of "URFDLB") {
    if (size > 2) bases.push(`${face}w`, face.toLowerCase(), `2${face}`);
    for (let layer = 3; layer < size; layer++)
      bases.push(`${layer}${face}`, `${layer}${face}w`, `2-${layer}${face}w`);
  }
  if (size % 2 === 1) bases.push(..."MES");
  if (size > 3) bases.push(..."mes");

  const random = seeded(size);
  const move = (base) => base + ["", "2", "'"][random(3)];
  for (const base of [...bases, ...bases]) {
    const alg = [base, ...Array.from({ length: 6 }, () => bases[random(bases.length)])]
      .map(move)
      .join(" ");
    const ours = cyclesOf(qt.cube(size).apply(alg).stickers).map(({ length }) => length);
    expect(ours.sort(), alg).toEqual(stickerCycleLengths(puzzle.algToTransformation(alg)).sort());
  }
});
