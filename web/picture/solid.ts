import type { Camera } from "./camera.ts";
import { bodyColor, centerOf, cornerSteps, layerOf, type Scene } from "./scene.ts";
import { polyline, type Shape, stickerShapes } from "./shapes.ts";
import { dot, faces, frameOf, plus, rotated, scaled, type Vector } from "./vector.ts";

/** The cube in perspective, as flat shapes. A turn cuts it into slabs, drawn from far to near. */
export function solidShapes({ size, stickers, turning }: Scene, camera: Camera): Shape[] {
  const {
    face: axisFace,
    first,
    last,
    amount,
  } = turning ?? { face: 0, first: 0, last: size - 1, amount: 0 };
  const axis = frameOf(axisFace).normal;
  const heightOf = (layer: number) => 1 - (2 * layer) / size;

  const slabShapes = (from: number, to: number, angle: number): Shape[] => {
    const turn = (vector: Vector) => rotated(vector, axis, angle);
    const [top, bottom] = [heightOf(from), heightOf(to)];
    const inSlab = (corner: Vector) =>
      plus(corner, axis, (dot(corner, axis) > 0 ? top : bottom) - dot(corner, axis));

    return faces.flatMap((face): Shape[] => {
      const { normal, right, down } = frameOf(face);
      const corners = cornerSteps.map(([x, y]) =>
        turn(inSlab(plus(plus(normal, right, x), down, y))),
      );
      if (!corners.every((corner) => camera.sees(corner, turn(normal)))) return [];
      const path = `${polyline(corners.map((corner) => camera.project(corner)))}Z`;
      const shade = 0.1 * (1 - dot(turn(normal), plus(scaled(camera.back, 0.7), camera.up, 0.7)));
      return [
        { path, fill: bodyColor, stroke: bodyColor, width: camera.radius / 40 },
        ...stickers.flatMap((sticker) => {
          const layer = layerOf(sticker.piece, axisFace, size);
          if (sticker.face !== face || layer < from || layer >= to) return [];
          const center = centerOf(sticker, size);
          const place = (x: number, y: number) =>
            camera.project(turn(plus(plus(center, right, x / size), down, y / size)));
          return stickerShapes(sticker, size, place, shade);
        }),
      ];
    });
  };

  const eyeHeight = dot(camera.eye, axis);
  const slabs: [from: number, to: number, angle: number][] = [
    [0, first, 0],
    [first, last + 1, (-amount * Math.PI) / 2],
    [last + 1, size, 0],
  ];
  const distance = ([from, to]: (typeof slabs)[0]) =>
    Math.max(eyeHeight - heightOf(from), heightOf(to) - eyeHeight);
  return slabs
    .filter(([from, to]) => from < to)
    .sort((a, b) => distance(b) - distance(a))
    .flatMap((slab) => slabShapes(...slab));
}
