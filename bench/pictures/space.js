// A camera at the origin that looks along z, with x to the right and y down.
import { times } from "./canvas.js";

/** @import { Dice, Place, Triple } from "./canvas.js" */

/** @param {Triple} a @param {Triple} b */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @param {Triple} a @param {Triple} b @returns {Triple} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];

/** @param {Triple} a @param {Triple} b @returns {Triple} */
const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** Rodrigues' formula. @param {Triple} vector @param {Triple} axis @param {number} angle */
function turned(vector, axis, angle) {
  const unit = times(axis, 1 / Math.sqrt(dot(axis, axis) || 1));
  const along = times(unit, dot(unit, vector) * (1 - Math.cos(angle)));
  return plus(
    plus(times(vector, Math.cos(angle)), times(cross(unit, vector), Math.sin(angle))),
    along,
  );
}

const steepestView = Math.PI / 6;

/** A square of side 1, seen up to 30 degrees from the side. */
export class Pose {
  /** @param {Dice} dice @param {{ width: number, height: number }} frame
   * @param {Place} middle Where its middle appears. @param {number} side In pixels.
   * @param {number} roll
   */
  constructor({ between }, { width, height }, middle, side, roll) {
    this.lens = { x: width / 2, y: height / 2, focus: Math.max(width, height) * between(0.8, 1.4) };
    const sight = this.rayThrough(middle.x, middle.y);
    this.middle = times(sight, this.lens.focus / side);
    const toward = between(0, 2 * Math.PI);
    const tilt = steepestView * Math.sqrt(between(0, 1));
    const posed = (/** @type {Triple} */ axis) => {
      const tilted = turned(
        turned(axis, [0, 0, 1], roll),
        [Math.cos(toward), Math.sin(toward), 0],
        tilt,
      );
      return turned(tilted, cross([0, 0, 1], sight), Math.atan(Math.hypot(sight[0], sight[1])));
    };
    this.right = posed([1, 0, 0]);
    this.down = posed([0, 1, 0]);
    this.inward = posed([0, 0, 1]);
    this.camera = this.inOwnAxes(times(this.middle, -1));
  }

  /** @param {number} x @param {number} y @returns {Triple} */
  rayThrough(x, y) {
    return [(x - this.lens.x) / this.lens.focus, (y - this.lens.y) / this.lens.focus, 1];
  }

  /** @param {Triple} vector @returns {Triple} */
  inOwnAxes(vector) {
    return [dot(vector, this.right), dot(vector, this.down), dot(vector, this.inward)];
  }

  /** Where a point appears, given from the square's middle. @param {number} right @param {number} down */
  project(right, down) {
    const [x, y, z] = plus(this.middle, plus(times(this.right, right), times(this.down, down)));
    return {
      x: this.lens.x + (this.lens.focus * x) / z,
      y: this.lens.y + (this.lens.focus * y) / z,
    };
  }

  /** The inverse of `project`, within the square's plane. @param {number} x @param {number} y */
  unproject(x, y) {
    const [right, down, inward] = this.inOwnAxes(this.rayThrough(x, y));
    const distance = -this.camera[2] / inward;
    return { right: this.camera[0] + distance * right, down: this.camera[1] + distance * down };
  }

  /** Clockwise. */
  get corners() {
    return [
      this.project(-0.5, -0.5),
      this.project(0.5, -0.5),
      this.project(0.5, 0.5),
      this.project(-0.5, 0.5),
    ];
  }
}

/** A pose with all four corners in the frame.
 * @param {Dice} dice @param {{ width: number, height: number }} frame
 * @param {[least: number, most: number]} shares The side, as a share of the frame's height.
 */
export function anyPose(dice, frame, shares, mostRoll = Math.PI) {
  const roll = dice.between(-mostRoll, mostRoll);
  const side = frame.height * dice.between(...shares);
  for (;;) {
    const middle = { x: dice.between(0, frame.width), y: dice.between(0, frame.height) };
    const pose = new Pose(dice, frame, middle, side, roll);
    if (pose.corners.every(({ x, y }) => x > 0 && y > 0 && x < frame.width && y < frame.height))
      return { pose, middle, side };
  }
}
