import { mixed } from "./look.ts";
import {
  bodyColor,
  cornerRadii,
  cornerSteps,
  highlightColor,
  isLight,
  type Rgb,
  type Sticker,
  stickerShare,
} from "./scene.ts";
import type { Point } from "./vector.ts";

/** A flat drawing is a list of these, from back to front. */
export type Shape =
  | { path: string; fill?: Rgb; stroke?: Rgb; width?: number }
  | { text: string; fill: Rgb; matrix: readonly [number, number, number, number, number, number] };

/** The font size of a text before its matrix applies. */
export const textSize = 100;
export const fontFamily = "system-ui, sans-serif";

export const spelled = (numbers: readonly number[], digits = 1) =>
  numbers.map((n) => +n.toFixed(digits)).join(" ");
export const cssColor = (color: Rgb) =>
  `#${color.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
export const polyline = (points: readonly Point[]) =>
  `M${points.map((point) => spelled(point)).join("L")}`;

/** Takes steps right and down from the middle of a square to a point of the picture. */
export type Placement = (right: number, down: number) => Point;

export function roundedSquare(place: Placement, half: number, radii: readonly number[]): string {
  const corners = cornerSteps.map(([x, y], i) => {
    const inner = half - (radii[i] ?? 0);
    const ends = [place(x * half, y * inner), place(x * inner, y * half)];
    const [from = [], to = []] = i % 2 === 0 ? ends : ends.reverse();
    return `${spelled(from)}Q${spelled([...place(x * half, y * half), ...to])}`;
  });
  return `M${corners.join("L")}Z`;
}

/** A sticker with its label and outline. The placement's unit is half a piece. */
export function stickerShapes(
  sticker: Sticker,
  size: number,
  place: Placement,
  shade = 0,
  radii = cornerRadii(sticker, size),
): Shape[] {
  const path = roundedSquare(
    place,
    stickerShare,
    radii.map((radius) => radius * 1.15),
  );
  const shapes: Shape[] = [{ path, fill: mixed(sticker.color, [0, 0, 0], shade) }];
  const [x, y] = place(0, 0);
  const [rightX, rightY] = place(1, 0);
  const [downX, downY] = place(0, 1);
  if (sticker.isHighlighted) {
    // On the rim and the gap around it, so that the sticker's color and label stay in sight.
    const width = 0.2 * Math.hypot(downX - x, downY - y);
    const ring = roundedSquare(place, stickerShare, radii);
    shapes.push(
      { path: ring, stroke: bodyColor, width: width * 1.4 },
      { path: roundedSquare(place, stickerShare + 0.04, radii), stroke: highlightColor, width },
    );
  }
  if (sticker.label) {
    const k = 1 / textSize;
    const matrix = [
      (rightX - x) * k,
      (rightY - y) * k,
      (downX - x) * k,
      (downY - y) * k,
      x,
      y,
    ] as const;
    shapes.push({
      text: sticker.label,
      fill: isLight(sticker.color) ? [20, 20, 24] : [255, 255, 255],
      matrix,
    });
  }
  return shapes;
}
