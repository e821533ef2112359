// A picture being painted, and the camera that spoils it.
import { seeded } from "../mistakes.js";

/** @typedef {[number, number, number]} Triple A color, or a place in space. */
/** @typedef {{ x: number, y: number }} Place */
/** @typedef {{ data: Uint8ClampedArray, width: number, height: number }} Picture */
/** @typedef {ReturnType<typeof dice>} Dice */

/** Seeded draws of several kinds. @param {number} seed */
export function dice(seed) {
  // The generator's first draws are alike for seeds that are close.
  const below = seeded(Math.imul(seed ^ (seed << 13), 0x9e3779b1) ^ 0x5bd1e995);
  const between = (/** @type {number} */ low, /** @type {number} */ high) =>
    low + ((high - low) * below(2 ** 24)) / 2 ** 24;
  return {
    below,
    between,
    chance: (/** @type {number} */ share) => between(0, 1) < share,
    /** @template T @param {readonly T[]} items */
    oneOf: (items) => /** @type {T} */ (items[below(items.length)]),
  };
}

/** @param {Triple} triple @param {number} factor @returns {Triple} */
export const times = ([a, b, c], factor) => [a * factor, b * factor, c * factor];

/** How far a place is outside a rounded box about the origin; negative inside.
 * @param {number} x @param {number} y @param {number} halfWidth @param {number} halfHeight
 * @param {number} radius
 */
export function outsideBox(x, y, halfWidth, halfHeight, radius) {
  const [dx, dy] = [Math.abs(x) - halfWidth + radius, Math.abs(y) - halfHeight + radius];
  return (dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy)) - radius;
}

export class Canvas {
  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.values = new Float32Array(3 * width * height);
  }

  /** @param {number} x @param {number} y @param {Triple} color @param {number} cover */
  blend(x, y, color, cover) {
    for (let channel = 0, at = 3 * (y * this.width + x); channel < 3; channel++, at++)
      this.values[at] = (this.values[at] ?? 0) * (1 - cover) + (color[channel] ?? 0) * cover;
  }

  /** Visits the pixels up to `reach` from a place, along each axis.
   * @param {Place} middle @param {Place} reach @param {(x: number, y: number) => void} visit
   */
  around(middle, reach, visit) {
    const right = Math.min(this.width, middle.x + reach.x + 1);
    const bottom = Math.min(this.height, middle.y + reach.y + 1);
    for (let y = Math.max(0, Math.floor(middle.y - reach.y - 1)); y < bottom; y++) {
      for (let x = Math.max(0, Math.floor(middle.x - reach.x - 1)); x < right; x++) visit(x, y);
    }
  }

  /** A rounded box. With `bulge`, it darkens toward its outline.
   * @param {Place & { width: number, height: number, angle?: number, radius?: number, bulge?: number }} box
   * @param {Triple} color
   */
  box({ width, height, angle = 0, radius = 0, bulge = 0, ...middle }, color) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const reach = {
      x: (Math.abs(cos * width) + Math.abs(sin * height)) / 2,
      y: (Math.abs(sin * width) + Math.abs(cos * height)) / 2,
    };
    this.around(middle, reach, (x, y) => {
      const [dx, dy] = [x + 0.5 - middle.x, y + 0.5 - middle.y];
      const [along, across] = [cos * dx + sin * dy, cos * dy - sin * dx];
      const depth = -outsideBox(along, across, width / 2, height / 2, radius);
      if (depth <= -0.5) return;
      const shaded = bulge ? times(color, 1 - bulge * Math.exp((-6 * depth) / height)) : color;
      this.blend(x, y, shaded, Math.min(1, depth + 0.5));
    });
  }

  /** Each pass adds a variance of half a square pixel. @param {number} passes */
  blur(passes) {
    for (let pass = 0; pass < 2 * passes; pass++) {
      const step = pass % 2 ? 3 : 3 * this.width;
      const old = this.values.slice();
      for (let at = step; at < old.length - step; at++)
        this.values[at] = ((old[at - step] ?? 0) + 2 * (old[at] ?? 0) + (old[at + step] ?? 0)) / 4;
    }
  }

  /** What a poor camera makes of it, in uneven and tinted light.
   * @param {Dice} dice @param {number} exposure @returns {Picture}
   */
  photograph({ between, below }, exposure) {
    const { width, height, values } = this;
    this.blur(below(4));
    const warmth = between(-0.15, 0.15);
    const gains = times([1 + warmth, 1, 1 - warmth], exposure);
    const slope = { x: between(-0.4, 0.4) / width, y: between(-0.4, 0.4) / height };
    const [haze, noise] = [between(0, 18), between(1, 8)];
    const data = new Uint8ClampedArray(4 * width * height).fill(255);
    for (let pixel = 0; pixel < width * height; pixel++) {
      const light =
        1 + slope.x * ((pixel % width) - width / 2) + slope.y * (pixel / width - height / 2);
      const grain = haze + between(-noise, noise);
      for (let channel = 0; channel < 3; channel++) {
        const lit = (values[3 * pixel + channel] ?? 0) * light * (gains[channel] ?? 1);
        data[4 * pixel + channel] = lit + grain + between(-noise, noise);
      }
    }
    return { data, width, height };
  }
}
