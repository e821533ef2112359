// Scenes without a cube. Most have rows of boxes, to tempt the finder.
import { times } from "./canvas.js";

/** @import { Canvas, Dice, Triple } from "./canvas.js" */
/** @typedef {(canvas: Canvas, dice: Dice) => void} Painter */

/** Mostly dull, sometimes as vivid as a sticker. @param {Dice} dice @returns {Triple} */
function anyColor({ between, chance }) {
  const [gray, vividness] = [between(20, 220), chance(0.3) ? 0.9 : 0.25];
  const channel = () => gray + vividness * (between(0, 255) - gray);
  return [channel(), channel(), channel()];
}

/** @param {Canvas} canvas @param {Triple} color */
function fill(canvas, color) {
  for (let at = 0; at < canvas.values.length; at++) canvas.values[at] = color[at % 3] ?? 0;
}

/** Paints boxes on a sheet that lies askew, with its origin in the canvas's middle.
 * @param {Canvas} canvas @param {Dice} dice
 */
function sheetOn(canvas, { between, chance }) {
  const angle = chance(0.5) ? between(-0.1, 0.1) : between(-1.5, 1.5);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  /** @type {Canvas["box"]} */
  const box = ({ x, y, ...shape }, color) => {
    const at = {
      x: canvas.width / 2 + cos * x - sin * y,
      y: canvas.height / 2 + sin * x + cos * y,
    };
    canvas.box({ ...shape, ...at, angle }, color);
  };
  return { box, reach: Math.hypot(canvas.width, canvas.height) / 2 };
}

/** @type {Painter} */
function wall(canvas, dice) {
  fill(canvas, anyColor(dice));
}

/** @type {Painter} */
function clutter(canvas, dice) {
  const { between, chance } = dice;
  wall(canvas, dice);
  const lean = between(0, 3);
  for (let left = 250; left > 0; left--) {
    const extent = () => canvas.height * between(0.01, 0.08 + left / 700);
    const [width, height] = [extent(), extent()];
    const at = { x: between(0, canvas.width), y: between(0, canvas.height) };
    const radius = chance(0.3) ? Math.min(width, height) / 2 : 0;
    const angle = chance(0.6) ? lean : between(0, 3);
    canvas.box({ ...at, width, height, radius, angle }, anyColor(dice));
  }
}

/** @type {Painter} */
function tiles(canvas, dice) {
  const { between, chance } = dice;
  wall(canvas, dice);
  const { box, reach } = sheetOn(canvas, dice);
  const pitch = canvas.height * between(0.05, 0.28);
  const side = pitch * between(0.85, 0.97);
  const shades = Array.from({ length: chance(0.5) ? 1 : 5 }, () => anyColor(dice));
  const start = -reach - between(0, pitch);
  for (let y = start; y < reach + pitch; y += pitch) {
    for (let x = start; x < reach + pitch; x += pitch)
      box({ x, y, width: side, height: side }, times(dice.oneOf(shades), between(0.93, 1.07)));
  }
}

/** @type {Painter} */
function keyboard(canvas, dice) {
  const { between, oneOf } = dice;
  wall(canvas, dice);
  const { box } = sheetOn(canvas, dice);
  const pitch = canvas.height * between(0.07, 0.18);
  const gray = (/** @type {number} */ level) => times([1, 1, 1], level);
  const key = oneOf([35, 60, 225]);
  box({ x: 0, y: 0, width: 15 * pitch, height: 5.5 * pitch }, gray(oneOf([12, 150])));
  const side = pitch * between(0.78, 0.92);
  for (const [row, stagger] of [0, 0.5, 0.75, 0.25, 0.25].entries()) {
    for (let column = -7; column < 7; column++) {
      const at = { x: (column + stagger) * pitch, y: (row - 2) * pitch };
      box({ ...at, width: side, height: side, radius: side / 8 }, gray(key));
      box({ ...at, width: side * between(0.05, 0.2), height: side / 4 }, gray(255 - key));
    }
  }
}

/** @type {Painter} */
function bookshelf(canvas, dice) {
  const { between } = dice;
  fill(canvas, [30, 22, 15]);
  const { box, reach } = sheetOn(canvas, dice);
  const pitch = canvas.height * between(0.15, 0.5);
  for (let y = -reach; y < reach + pitch; y += pitch) {
    box({ x: 0, y: y + 0.04 * pitch, width: 2 * reach, height: 0.08 * pitch }, [150, 110, 70]);
    for (let left = -reach; left < reach;) {
      const [width, height] = [pitch * between(0.08, 0.4), pitch * between(0.5, 0.88)];
      const x = left + width / 2;
      box({ x, y: y - height / 2, width, height }, anyColor(dice));
      box({ x, y: y - 0.7 * height, width: 0.7 * width, height: height / 5 }, anyColor(dice));
      left += width + between(0, 3);
    }
  }
}

/** Letters made of some of the strokes of an 8. @type {Painter} */
function text(canvas, dice) {
  const { between, chance } = dice;
  fill(canvas, [225, 222, 215]);
  const { box, reach } = sheetOn(canvas, dice);
  const em = canvas.height * between(0.02, 0.09);
  const [bar, stem] = [
    { width: 0.7 * em, height: em / 8 },
    { width: em / 8, height: 0.55 * em },
  ];
  for (let y = -reach; y < reach; y += 1.5 * em) {
    for (let x = -reach; x < reach; x += chance(0.2) ? 1.8 * em : 0.9 * em) {
      const strokes = [
        ...[-0.5, 0, 0.5].map((down) => ({ ...bar, x, y: y + down * em })),
        ...[-0.3, 0.3].flatMap((right) =>
          [-0.25, 0.25].map((down) => ({ ...stem, x: x + right * em, y: y + down * em })),
        ),
      ];
      for (const stroke of strokes) if (chance(0.65)) box(stroke, [25, 25, 30]);
    }
  }
}

/** @type {Painter} */
function noise(canvas, { between, below }) {
  for (let at = 0; at < canvas.values.length; at++) canvas.values[at] = between(-100, 355);
  canvas.blur(below(6));
}

export const backgrounds = { clutter, tiles, keyboard, bookshelf, text, noise, wall };
