// A cube in the hand, which shares no code with the product: stickers at points in space.

const axes = {
  top: [0, 1, 0],
  right: [1, 0, 0],
  front: [0, 0, 1],
  bottom: [0, -1, 0],
  left: [-1, 0, 0],
  back: [0, 0, -1],
};
const colors = {
  top: "white",
  right: "red",
  front: "green",
  bottom: "yellow",
  left: "orange",
  back: "blue",
};
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];

export class HandCube {
  constructor(size) {
    const steps = Array.from({ length: size }, (_, i) => 2 * i + 1 - size);
    const pieces = steps.flatMap((x) => steps.flatMap((y) => steps.map((z) => [x, y, z])));
    this.size = size;
    this.stickers = Object.entries(axes).flatMap(([side, axis]) =>
      pieces
        .filter((piece) => dot(piece, axis) === size - 1)
        .map((piece) => ({ color: colors[side], at: piece.map((part, i) => part + axis[i]) })),
    );
  }

  /** A side's name, or a center's color, as a direction. */
  #axisOf(name) {
    if (name in axes) return axes[name];
    return this.stickers
      .find(({ color, at }) => color === name && dot(at, at) === this.size ** 2)
      .at.map(Math.sign);
  }

  /** Clockwise, as seen from that side. With all of its layers, the whole cube turns. */
  turn(name, quarters, layers = 1) {
    const axis = this.#axisOf(name);
    const isTurning = ({ at }) => layers === this.size || dot(at, axis) > this.size - 2 * layers;
    for (const sticker of this.stickers.filter(isTurning)) {
      for (let i = 0; i < quarters; i++)
        sticker.at = cross(sticker.at, axis).map(
          (part, k) => part + axis[k] * dot(axis, sticker.at),
        );
    }
  }

  /** Turns a side's layers by a quarter, so that their stickers on the side `from` go to `to`. */
  push(side, layers, from, to) {
    const isClockwise = dot(cross(axes[from], axes[side]), axes[to]) > 0;
    this.turn(side, isClockwise ? 1 : 3, layers);
  }

  /** The top front right corner's colors: on top, in front and on the right. */
  corner() {
    return [
      this.look("top", "back").at(-1),
      this.look("front", "top")[this.size - 1],
      this.look("right", "top")[0],
    ];
  }

  /** The colors seen, row by row, with one face toward the eye and another on top. */
  look(toward, above) {
    const [out, up] = [this.#axisOf(toward), this.#axisOf(above)];
    const order = ({ at }) => -10 * dot(at, up) + dot(at, cross(up, out));
    return this.stickers
      .filter(({ at }) => dot(at, out) === this.size)
      .sort((a, b) => order(a) - order(b))
      .map(({ color }) => color);
  }

  isSolved() {
    return Object.keys(axes).every((side) => new Set(this.look(side, side)).size === 1);
  }
}
