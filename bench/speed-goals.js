// The goals of the stages of CFOP and Roux, judged by the colors alone.

/** @typedef {import("../web/engine/index.ts").Cube} Cube */

/** Each letter stands for one color, a different one for each letter. A dot is any color. */
const twoLayers = "...RRRRRR ...FFFFFF DDDDDDDDD ...LLLLLL ...BBBBBB";
const solved = "UUUUUUUUU RRRRRRRRR FFFFFFFFF DDDDDDDDD LLLLLLLLL BBBBBBBBB";
/** @type {Record<string, string>} */
const patterns = {
  cross: "......... ....R..R. ....F..F. .D.DDD.D. ....L..L. ....B..B.",
  f2l: `......... ${twoLayers}`,
  oll: `UUUUUUUUU ${twoLayers}`,
  pll: solved,
  "first-block": "......... ......... ...F..F.. D..D..D.. ...LLLLLL .....B..B",
  "second-block": "......... ...RRRRRR ...F.FF.F D.DD.DD.D ...LLLLLL ...B.BB.B",
  cmll: "U.U...U.U R.RRRRRRR F.FF.FF.F D.DD.DD.D L.LLLLLLL B.BB.BB.B",
  "last-six-edges": solved,
};

/** @param {Cube} cube @param {string} pattern */
function shows(cube, pattern) {
  const pairs = Array.from(pattern.replaceAll(" ", "")).flatMap((letter, spot) =>
    letter === "." ? [] : [{ letter, color: cube.colors[spot] }],
  );
  const kinds = (/** @type {unknown[]} */ values) => new Set(values).size;
  const letters = kinds(pairs.map(({ letter }) => letter));
  return (
    kinds(pairs.map(({ color }) => color)) === letters &&
    kinds(pairs.map(({ letter, color }) => `${letter} ${color ?? ""}`)) === letters
  );
}

/**
 * Replays the stages, and throws at the first that misses its goal. It gives the solved cube.
 * @param {Cube} start @param {import("../web/engine/index.ts").Stage[]} stages
 */
export function checkSpeedStages(start, stages) {
  let cube = start;
  for (const { id, alg } of stages) {
    cube = cube.apply(alg);
    // After CMLL the top may still need a turn.
    const turns = id === "cmll" ? ["", "U", "U2", "U'"] : [""];
    if (!turns.some((turn) => shows(cube.apply(turn), patterns[id] ?? solved)))
      throw new Error(`${start.toString("colors")} misses the goal of ${id}`);
  }
  return cube;
}
