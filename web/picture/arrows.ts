import type { Move } from "../engine/geometry.ts";
import type { Camera } from "./camera.ts";
import type { Net } from "./net.ts";
import { bodyColor, centerOf, type Rgb, type Scene, type Sticker } from "./scene.ts";
import { polyline, type Shape } from "./shapes.ts";
import type { TopView } from "./top.ts";
import { cross, dot, faces, frameOf, plus, type Point, scaled, type Vector } from "./vector.ts";

const cycleColors: readonly Rgb[] = [
  [255, 255, 255],
  [255, 140, 235],
  [120, 235, 255],
  [200, 255, 120],
];

/** A line with a head at its end, outlined so that it shows on any color. */
function arrow(points: readonly Point[], width: number, color: Rgb, edge = bodyColor): Shape[] {
  const [[x, y] = [0, 0], [fromX, fromY] = [0, 0]] = points.toReversed();
  const scale = width / (Math.hypot(x - fromX, y - fromY) || 1);
  const [dx, dy] = [(x - fromX) * scale, (y - fromY) * scale];
  const head = `${polyline([
    [x + 1.7 * dx, y + 1.7 * dy],
    [x - 1.1 * dy, y + 1.1 * dx],
    [x + 1.1 * dy, y - 1.1 * dx],
  ])}Z`;
  const outline = width * 0.7;
  return [
    { path: polyline(points), stroke: edge, width: width + outline },
    { path: head, stroke: edge, width: width * 0.4 + outline },
    { path: polyline(points), stroke: color, width },
    { path: head, fill: color, stroke: color, width: width * 0.4 },
  ];
}

/** How a picture shows the cube's surface. */
interface Surface {
  /** Pixels for half a face, roughly. */
  scale: number;
  shows: (face: number) => boolean;
  project: (point: Vector, face: number) => Point;
}

/** Straight arrows along each turning layer, on each side that shows it. */
function turnArrows({ face, first, last, amount }: Move, size: number, surface: Surface): Shape[] {
  const layers = Array.from({ length: last - first + 1 }, (_, i) => first + i);
  const width = surface.scale * Math.min(0.12, 0.45 / size);
  return layers.flatMap((layer) => {
    const middle = scaled(frameOf(face).normal, 1 - (2 * layer + 1) / size);
    return layerArrows({ face, amount, middle }, width, surface);
  });
}

function layerArrows(
  { face, amount, middle }: Pick<Move, "face" | "amount"> & { middle: Vector },
  width: number,
  surface: Surface,
): Shape[] {
  const axis = frameOf(face).normal;
  return faces.flatMap((side) => {
    const { normal } = frameOf(side);
    if (dot(normal, axis) !== 0 || !surface.shows(side)) return [];
    const along = scaled(cross(normal, axis), Math.sign(amount));
    const at = (offset: number) => surface.project(plus(plus(middle, normal), along, offset), side);
    const spans =
      Math.abs(amount) === 2
        ? [
            [-0.8, -0.32],
            [0.12, 0.6],
          ]
        : [[-0.75, 0.55]];
    return spans.flatMap((span) => arrow(span.map(at), width, [255, 255, 255]));
  });
}

/** A gentle curve from one sticker to another, so that the two arrows of an exchange part. */
function hop(from: Sticker, to: Sticker, size: number, surface: Surface, color: Rgb): Shape[] {
  // A way to or from a hidden side is drawn thinner, as if seen through the cube.
  const isHidden = !surface.shows(from.face) || !surface.shows(to.face);
  const [x0, y0] = surface.project(centerOf(from, size), from.face);
  const [x1, y1] = surface.project(centerOf(to, size), to.face);
  const width = surface.scale * (isHidden ? 0.02 : 0.04);
  const length = Math.hypot(x1 - x0, y1 - y0) || 1;
  // An arrow keeps clear of a sticker's label, as far as its length allows.
  const gapAt = ({ label }: Sticker) =>
    width + (label ? Math.min((0.6 * surface.scale) / size, length / 5) : 0);
  const span = Math.max(length - gapAt(from) - gapAt(to) - 2.5 * width, width);
  const points = Array.from({ length: 13 }, (_, i): Point => {
    const t = (gapAt(from) + (i / 12) * span) / length;
    const bend = 0.45 * t * (1 - t);
    return [x0 + (x1 - x0) * t + (y1 - y0) * bend, y0 + (y1 - y0) * t - (x1 - x0) * bend];
  });
  return arrow(points, width, color);
}

function arrowsOn(
  { size, stickers, hint, cycles = [], turning, view }: Scene,
  surface: Surface,
): Shape[] {
  if (turning) return [];
  const hops = cycles.flatMap((cycle, number) =>
    cycle.flatMap((spot, i) => {
      const [from, to] = [stickers[spot], stickers[cycle[(i + 1) % cycle.length] ?? spot]];
      const color = cycleColors[number % cycleColors.length] ?? bodyColor;
      if (!from || !to || from === to) return [];
      const isInOtherView =
        view === "front-back" && !surface.shows(from.face) && !surface.shows(to.face);
      return isInOtherView ? [] : hop(from, to, size, surface, color);
    }),
  );
  return hint ? [...hops, ...turnArrows(hint, size, surface)] : hops;
}

export function arrowsOnNet(scene: Scene, net: Net): Shape[] {
  return arrowsOn(scene, {
    scale: net.scale * 1.3,
    shows: () => true,
    project: (point, face) => net.project(point, face),
  });
}

export function arrowsOnSolid(scene: Scene, camera: Camera): Shape[] {
  const shows = (face: number) => camera.sees(frameOf(face).normal, frameOf(face).normal);
  return arrowsOn(scene, {
    scale: camera.radius / 1.8,
    shows,
    project: (point) => camera.project(point),
  });
}

/** As on a printed sheet: straight and black, with one arrow of two heads for an exchange. */
export function arrowsOnTop(
  { size, stickers, hint, cycles = [], turning }: Scene,
  view: TopView,
): Shape[] {
  if (turning) return [];
  const width = view.scale * Math.min(0.085, 0.28 / size);
  const straight = (from: Sticker, to: Sticker, isExchange: boolean) => {
    const [[x0, y0], [x1, y1]] = [view.project(from.piece, 0), view.project(to.piece, 0)];
    const length = Math.hypot(x1 - x0, y1 - y0);
    const at = (pixels: number): Point => [
      x0 + ((x1 - x0) * pixels) / length,
      y0 + ((y1 - y0) * pixels) / length,
    ];
    const start = isExchange ? length / 2 : 1.6 * width;
    return arrow(
      [at(start), at(length - (isExchange ? 1.4 : 3) * width)],
      width,
      bodyColor,
      [255, 255, 255],
    );
  };
  const hops = cycles.flatMap((cycle) =>
    cycle.flatMap((spot, i) => {
      const [from, to] = [stickers[spot], stickers[cycle[(i + 1) % cycle.length] ?? spot]];
      const isShown = from && to && view.shows(from) && view.shows(to);
      return isShown && from.piece.join() !== to.piece.join()
        ? [straight(from, to, cycle.length === 2)]
        : [];
    }),
  );
  // All the white edges go first, so that arrows that meet or cross are not cut.
  const shapes = [
    ...hops.flatMap((each) => each.slice(0, 2)),
    ...hops.flatMap((each) => each.slice(2)),
  ];
  if (!hint) return shapes;
  const isLevel = hint.face % 3 === 0;
  const layer = hint.face === 0 ? 0 : size - 1;
  if (isLevel && (layer < hint.first || layer > hint.last)) return shapes;
  const surface: Surface = {
    scale: view.scale,
    shows: (face) => isLevel || face === 0,
    project: (point, face) => view.project(point, face),
  };
  return [
    ...shapes,
    ...turnArrows(isLevel ? { ...hint, first: layer, last: layer } : hint, size, surface),
  ];
}
