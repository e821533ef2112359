import type { CubeApi } from "./cube.ts";
import type { MoveData } from "./generated/cube.js";

/** x points right, y up and z to the front. */
export type Vector = readonly [x: number, y: number, z: number];

/** A face in URFDLB order, its layers counted from 0, and clockwise quarter turns. */
export type Move = MoveData;

/** Where a sticker can be: the center of its piece, on a cube from -1 to 1, and its face. */
export interface Spot {
  piece: Vector;
  face: number;
}

const known = new Map<number, readonly Spot[]>();

/** The spots in the order of the facelet string, as the core lays them out. */
export function spotsOf(api: CubeApi, size: number): readonly Spot[] {
  let spots = known.get(size);
  if (!spots) {
    const numbers = api.spotGeometry(size);
    spots = Array.from({ length: numbers.length / 4 }, (_, i) => {
      const [x = 0, y = 0, z = 0, face = 0] = numbers.slice(4 * i, 4 * i + 4);
      return { piece: [x / size, y / size, z / size], face };
    });
    known.set(size, spots);
  }
  return spots;
}
