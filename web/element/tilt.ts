import type { CubeData } from "../engine/cube.ts";
import type { Scene } from "../picture/scene.ts";
import { dot, faces, frameOf, plus, rotated, scaled, type Vector } from "../picture/vector.ts";

/** The rotation that makes the solved cube `after` look like `before`, if there is one. */
export function tiltBetween(before: CubeData, after: CubeData): Scene["tilt"] {
  if (before.size !== after.size || before.scheme !== after.scheme) return undefined;
  const colorOf = (cube: CubeData, face: number) => cube.colors[face * cube.size ** 2];
  const pairs = [0, 1].map((face) => {
    const earlier = faces.find((each) => colorOf(before, each) === colorOf(after, face)) ?? face;
    return [frameOf(face).normal, frameOf(earlier).normal] as const;
  });
  // Every rotation of a cube is about a face, an edge or a corner.
  const steps = [-1, 0, 1];
  const axes = steps.flatMap((x) => steps.flatMap((y) => steps.map((z): Vector => [x, y, z])));
  return [Math.PI / 2, (2 * Math.PI) / 3, Math.PI]
    .flatMap((angle) =>
      axes.map((axis) => ({ axis: scaled(axis, 1 / Math.hypot(...axis)), angle })),
    )
    .find(({ axis, angle }) =>
      pairs.every(([from, to]) => {
        const miss = plus(rotated(from, axis, angle), to, -1);
        return dot(miss, miss) < 0.01;
      }),
    );
}
