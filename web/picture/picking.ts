import { camerasOf } from "./camera.ts";
import { Net } from "./net.ts";
import { centerOf, type Extent, isFlat, type Scene } from "./scene.ts";
import { TopView } from "./top.ts";
import { faces, frameOf, plus, type Point, type Vector } from "./vector.ts";

/** A sticker under the pointer. */
export interface Grip {
  spot: number;
  piece: Vector;
  face: number;
  /** How far, in pixels, the gripped point moves when it goes one unit in this direction. */
  shiftOf: (direction: Vector) => Point;
}

export function gripAt(scene: Scene, extent: Extent, pixel: Point): Grip | undefined {
  const top = scene.view === "top" ? new TopView(extent, scene.size) : undefined;
  const flat = top ?? new Net(extent);
  const planes = isFlat(scene.view)
    ? faces.map((face) => ({
        face,
        point: flat.onPlane(pixel, face),
        project: (at: Vector) => flat.project(at, face),
      }))
    : camerasOf(scene, extent).flatMap((camera) =>
        faces
          .filter((face) => camera.sees(frameOf(face).normal, frameOf(face).normal))
          .map((face) => ({
            face,
            point: camera.onPlane(pixel, frameOf(face).normal),
            project: (at: Vector) => camera.project(at),
          })),
      );

  for (const { face, point, project } of planes) {
    const spot = scene.stickers.findIndex(
      (sticker) =>
        sticker.face === face &&
        (top?.shows(sticker) ?? true) &&
        plus(centerOf(sticker, scene.size), point, -1).every(
          (d) => Math.abs(d) <= 1.001 / scene.size,
        ),
    );
    const piece = scene.stickers[spot]?.piece;
    if (!piece) continue;
    const shiftOf = (direction: Vector): Point => {
      const [[x0, y0], [x1, y1]] = [project(point), project(plus(point, direction, 0.1))];
      return [(x1 - x0) * 10, (y1 - y0) * 10];
    };
    return { spot, piece, face, shiftOf };
  }
  return undefined;
}
