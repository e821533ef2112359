// The goals of the beginner's stages, judged by the colors alone.

/** @typedef {import("../web/engine/index.ts").Cube} Cube */

const aroundTheSides = /** @type {const} */ (["F", "R", "B", "L"]);

/** A face's color letters, row by row. @param {Cube} cube @param {string} face */
function lettersOn(cube, face) {
  const area = cube.size ** 2;
  const start = "URFDLB".indexOf(face) * area;
  return cube.toString("colors").slice(start, start + area);
}

/** @param {Cube} cube @param {string} face @param {number[]} spots */
const areAlike = (cube, face, spots) =>
  new Set(spots.map((spot) => lettersOn(cube, face)[spot])).size === 1;

/** @param {number} from @param {number} to */
const range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);

/** @param {Cube} cube @param {number[]} spots */
const areSidesAlike = (cube, spots) => aroundTheSides.every((face) => areAlike(cube, face, spots));

/** @param {Cube} cube @param {number} layers */
function hasLayersOnWhite(cube, layers) {
  const area = cube.size ** 2;
  const spots = range(area - layers * cube.size, area);
  return lettersOn(cube, "D") === "W".repeat(area) && areSidesAlike(cube, spots);
}

/** @param {Cube} cube */
const withEachSideDown = (cube) => ["", "x", "x2", "x'", "z", "z'"].map((alg) => cube.apply(alg));
/** @param {Cube} cube */
const hasAllButLastLayer = (cube) => hasLayersOnWhite(cube, cube.size - 1);
/** @param {Cube} cube */
const hasWholeTop = (cube) =>
  hasAllButLastLayer(cube) && areAlike(cube, "U", range(0, cube.size ** 2));
const cross = [1, 3, 4, 5, 7];

/** @type {Record<string, (cube: Cube) => boolean>} */
const goals = {
  "white-cross": (cube) =>
    withEachSideDown(cube).some(
      (held) =>
        held.hold?.bottom === "white" && areAlike(held, "D", cross) && areSidesAlike(held, [4, 7]),
    ),
  "first-layer-corners": (cube) =>
    withEachSideDown(cube).some(
      (held) => hasLayersOnWhite(held, 1) && (held.size === 2 || areSidesAlike(held, [4, 7])),
    ),
  "turn-over": (cube) => hasLayersOnWhite(cube, 1),
  "middle-edges": hasAllButLastLayer,
  "last-layer-cross": (cube) => hasAllButLastLayer(cube) && areAlike(cube, "U", cross),
  "orient-corners": hasWholeTop,
  "place-corners": (cube) =>
    hasWholeTop(cube) && areSidesAlike(cube, [0, cube.size - 1, cube.size]),
  "place-edges": (cube) => cube.isSolved(),
};

/**
 * Replays the stages, and throws at the first that misses its goal. A solved cube has met them all.
 * @param {Cube} start @param {import("../web/engine/index.ts").Stage[]} stages
 */
export function checkStages(start, stages) {
  let cube = start;
  for (const { id, alg } of stages) {
    cube = cube.apply(alg);
    if (!cube.isSolved() && !goals[id]?.(cube))
      throw new Error(`${start.toString("colors")} misses the goal of ${id}`);
  }
}
