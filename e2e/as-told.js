// Doing what a page's words say, to a cube in the hand.

const sides = ["top", "right", "front", "bottom", "left", "back"];

export const colorsIn = (text) => text.match(/white|red|green|yellow|orange|blue/g);

/** In the order of a facelet string. */
export const lettersOf = (cube) =>
  sides
    .flatMap((side) => cube.look(side, { top: "back", bottom: "front" }[side] ?? "top"))
    .map((color) => color[0].toUpperCase())
    .join("");

/** From which side to which the stickers go. */
const ways = {
  "away from you": ["front", "top"],
  "toward you": ["top", "front"],
  "to the left": ["front", "left"],
  "to the right": ["front", "right"],
  clockwise: ["top", "right"],
  counterclockwise: ["top", "left"],
  "top to the right": ["top", "right"],
  "top to the left": ["top", "left"],
};

/** The layers `first` to `last`, counted from 1 at a side. */
function turnLayers(cube, side, first, last, way) {
  if (way === "a half turn") {
    cube.turn(side, 2, last);
    if (first > 1) cube.turn(side, 2, first - 1);
  } else {
    cube.push(side, last, ...ways[way]);
    if (first > 1) cube.push(side, first - 1, ...ways[way].toReversed());
  }
}

const sentences = [
  [
    /^Turn the (two |three )?(\w+) layer(?:s together)?,? (.+)$/,
    (cube, count, side, way) =>
      turnLayers(cube, side, 1, { "two ": 2, "three ": 3 }[count] ?? 1, way),
  ],
  [
    /^Turn (?:only layer|layers) (\d)(?: to (\d))? from the (\w+)(?: together)?,? (.+)$/,
    (cube, first, last, side, way) =>
      turnLayers(cube, side, Number(first), Number(last ?? first), way),
  ],
  [
    /^Turn the layer between (\w+) and \w+ (.+)$/,
    (cube, side, way) => turnLayers(cube, side, (cube.size + 1) / 2, (cube.size + 1) / 2, way),
  ],
  [
    /^(?:Tip|Spin|Roll) the whole cube ([\w ]+)(, twice)?$/,
    (cube, way, twice) => {
      const axis = /you/.test(way) ? "right" : /clockwise/.test(way) ? "front" : "top";
      for (let i = 0; i < (twice ? 2 : 1); i++) turnLayers(cube, axis, 1, cube.size, way);
    },
  ],
];

export function turnAsTold(cube, sentence) {
  const [pattern, turn] = sentences.find(([each]) => each.test(sentence.trim())) ?? [];
  if (!pattern) throw new Error(`This is no turn: ${sentence}`);
  turn(cube, ...pattern.exec(sentence.trim()).slice(1));
}

/** The colors that tell the hold: the top and front centers, or else the corner between them. */
export const holdOf = (cube) =>
  cube.size % 2 === 0
    ? cube.corner()
    : ["top", "front"].map(
        (side) => cube.look(side, side === "top" ? "back" : "top")[(cube.size ** 2 - 1) / 2],
      );

/** Tries the cube's holds until it shows these colors. */
export function holdAsTold(cube, colors) {
  for (let i = 0; holdOf(cube).join() !== colors.join(); i++) {
    if (i === 24) throw new Error(`No hold shows ${colors.join()}`);
    cube.turn("top", 1, cube.size);
    if (i % 4 === 3) cube.turn(i % 8 === 3 ? "right" : "front", 1, cube.size);
  }
}
