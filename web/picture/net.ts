import { bodyColor, type Extent, type Scene } from "./scene.ts";
import { roundedSquare, type Shape, stickerShapes } from "./shapes.ts";
import { dot, faces, frameOf, plus, type Point, type Vector } from "./vector.ts";

/** Each face's column and row, from the middle of the cross. */
const cells: readonly Point[] = [
  [-0.5, -1],
  [0.5, 0],
  [-0.5, 0],
  [-0.5, 1],
  [-1.5, 0],
  [1.5, 0],
];
const pitch = 2.14;

/** The unfolded cube, fitted into a picture. */
export class Net {
  /** Pixels for half a face. */
  readonly scale: number;

  constructor(readonly extent: Extent) {
    this.scale = Math.min(extent.width / 4, extent.height / 3) / pitch / 1.02;
  }

  project(point: Vector, face: number): Point {
    const { right, down } = frameOf(face);
    const [column, row] = cells[face] ?? [0, 0];
    return [
      this.extent.width / 2 + (column * pitch + dot(point, right)) * this.scale,
      this.extent.height / 2 + (row * pitch + dot(point, down)) * this.scale,
    ];
  }

  /** The point of a face's plane that a pixel shows. */
  onPlane([x, y]: Point, face: number): Vector {
    const { normal, right, down } = frameOf(face);
    const [centerX, centerY] = this.project(normal, face);
    return plus(plus(normal, right, (x - centerX) / this.scale), down, (y - centerY) / this.scale);
  }

  shapes({ size, stickers }: Scene): Shape[] {
    const placement = (center: Vector, face: number, unit: number) => {
      const [x, y] = this.project(center, face);
      return (right: number, down: number): Point => [
        x + right * unit * this.scale,
        y + down * unit * this.scale,
      ];
    };
    const margin = 0.1 / size;
    const radii = Array<number>(4).fill(0.36 / size);
    return [
      ...faces.map((face) => ({
        path: roundedSquare(placement([0, 0, 0], face, 1), 1 + margin, radii),
        fill: bodyColor,
      })),
      ...stickers.flatMap((sticker) =>
        stickerShapes(sticker, size, placement(sticker.piece, sticker.face, 1 / size)),
      ),
    ];
  }
}
