import { bodyColor, type Extent, layerOf, type Rgb, type Scene, type Sticker } from "./scene.ts";
import { roundedSquare, type Shape, stickerShapes } from "./shapes.ts";
import { dot, frameOf, plus, type Point, scaled, type Vector } from "./vector.ts";

const [top, bottom] = [0, 3];
/** The width of a side strip and the room around it, in half widths of the cube. */
const [strip, gap] = [0.26, 0.05];
/** On paper the usual dim gray would merge with the outlines. */
const paleGray: Rgb = [158, 161, 171];

/** The last layer from above, as on a sheet of algorithms: its face, and a strip for each side. */
export class TopView {
  /** Pixels for half a face. */
  readonly scale: number;

  constructor(
    readonly extent: Extent,
    readonly size: number,
  ) {
    this.scale = Math.min(extent.width, extent.height) / 2 / (1 + strip + 3 * gap);
  }

  shows({ piece, face }: Pick<Sticker, "piece" | "face">): boolean {
    return face !== bottom && layerOf(piece, top, this.size) === 0;
  }

  /** A side is folded up and outward, and its top row squeezed into the strip. */
  project(point: Vector, face: number): Point {
    const { normal } = frameOf(face);
    const outward = 1 + gap + ((1 - point[1]) * this.size * strip) / 2;
    const [x, , z] = face === top ? point : plus(point, normal, outward - dot(point, normal));
    return [this.extent.width / 2 + x * this.scale, this.extent.height / 2 + z * this.scale];
  }

  /** The point of a face's plane that a pixel shows. */
  onPlane([x, y]: Point, face: number): Vector {
    const flat = scaled([x - this.extent.width / 2, 0, y - this.extent.height / 2], 1 / this.scale);
    if (face === top) return [flat[0], 1, flat[2]];
    const { normal } = frameOf(face);
    const outward = dot(flat, normal);
    const [alongX, , alongZ] = plus(flat, normal, 1 - outward);
    return [alongX, 1 - (2 * (outward - 1 - gap)) / (this.size * strip), alongZ];
  }

  shapes({ size, stickers }: Scene): Shape[] {
    const { width, height } = this.extent;
    const margin = 0.1 / size;
    const around = (x: number, y: number): Point => [
      width / 2 + x * this.scale,
      height / 2 + y * this.scale,
    ];
    const body = {
      path: roundedSquare(around, 1 + margin / 2, Array<number>(4).fill(0.3 / size)),
      fill: bodyColor,
    };
    const tiles = stickers
      .filter((sticker) => this.shows(sticker))
      .flatMap((given) => {
        const sticker = given.isDim ? { ...given, color: paleGray } : given;
        const { right, down } = frameOf(sticker.face);
        const place = (x: number, y: number) =>
          this.project(plus(plus(sticker.piece, right, x / size), down, y / size), sticker.face);
        const corners = [0.16, 0.16, 0.16, 0.16];
        // Thin lines between the stickers let the arrows stand out.
        const enlarged = (x: number, y: number) => place(1.07 * x, 1.07 * y);
        if (sticker.face === top) return stickerShapes(sticker, size, enlarged, 0, corners);
        const [x, y] = place(0, 0);
        const half = (this.scale * strip) / 1.5;
        const upright = (dx: number, dy: number): Point => [x + dx * half, y + dy * half];
        const [, ...marks] = stickerShapes(sticker, size, upright);
        const path = roundedSquare(place, 0.88, corners);
        return [
          { path, fill: sticker.color, stroke: bodyColor, width: this.scale * 0.035 },
          ...marks,
        ];
      });
    return [body, ...tiles];
  }
}
