import { type Camera, camerasOf, eyeDistance } from "./camera.ts";
import { centerOf, type Extent, layerOf, type Scene } from "./scene.ts";
import { type Shape, stickerShapes } from "./shapes.ts";
import { dot, frameOf, plus, rotated, type Vector } from "./vector.ts";

/** How far from the middle of the picture a copy appears, in half widths of the cube. */
const apparentDistance = 2.3;
const farthest = 6;
const outline = [120, 123, 134] as const;

/** A face that points straight away must float farther out, to be seen past the cube. */
function distanceFor(normal: Vector, { back }: Camera): number {
  const away = -dot(normal, back);
  const sideways = Math.sqrt(Math.max(0, 1 - away ** 2));
  return (
    apparentDistance /
    Math.max(sideways - (apparentDistance * away) / eyeDistance, apparentDistance / farthest)
  );
}

/** Copies of the stickers that face away, as a mirror behind each face would show them. They lie behind the cube. */
export function hintShapes(scene: Scene, extent: Extent): Shape[] {
  const { size, stickers, turning, view, hasHints } = scene;
  const [camera] = camerasOf(scene, extent);
  if (!hasHints || view !== "3d" || !camera) return [];
  return stickers.flatMap((sticker) => {
    const layer = turning ? layerOf(sticker.piece, turning.face, size) : 0;
    const turn = (vector: Vector) =>
      turning && layer >= turning.first && layer <= turning.last
        ? rotated(vector, frameOf(turning.face).normal, (-turning.amount * Math.PI) / 2)
        : vector;
    const { normal, right, down } = frameOf(sticker.face);
    if (camera.sees(turn(centerOf(sticker, size)), turn(normal))) return [];
    const center = plus(centerOf(sticker, size), normal, distanceFor(turn(normal), camera) - 1);
    // Seen from behind, a label would be mirrored.
    const place = (x: number, y: number) =>
      camera.project(turn(plus(plus(center, right, -x / size), down, y / size)));
    const [tile, ...marks] = stickerShapes(sticker, size, place, 0, [0.2, 0.2, 0.2, 0.2]);
    return tile ? [{ ...tile, stroke: outline, width: camera.radius / 150 }, ...marks] : [];
  });
}
