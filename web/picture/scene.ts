import type { Move, Spot } from "../engine/geometry.ts";
import { dot, frameOf, plus, type Vector } from "./vector.ts";

export const views = ["3d", "front-back", "net", "top"] as const;
export type View = (typeof views)[number];

/** These have no camera, and need no three.js. */
export const isFlat = (view: string | undefined) => view === "net" || view === "top";

/** Where the viewer stands, in degrees: to the right of the front, and above it. */
export interface Viewpoint {
  longitude: number;
  latitude: number;
}

export const defaultViewpoint: Viewpoint = { longitude: 32, latitude: 26 };

/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly [number, number, number];

export interface Sticker extends Spot {
  color: Rgb;
  label: string;
  isHighlighted: boolean;
  isDim: boolean;
}

/** Everything that a picture shows. Both renderers are pure functions of it. */
export interface Scene {
  size: number;
  stickers: readonly Sticker[];
  view: View;
  viewpoint: Viewpoint;
  /** Layers caught in the middle of a turn: the amount has a fraction. */
  turning?: Move | undefined;
  /** A rotation of the whole cube, in radians. */
  tilt?: { axis: Vector; angle: number } | undefined;
  /** A move to show as an arrow. */
  hint?: Move | undefined;
  /** In the 3d view, copies of the hidden faces float beside the cube. */
  hasHints?: boolean | undefined;
  /** Cycles of spots, to show as arrows. */
  cycles?: readonly (readonly number[])[] | undefined;
}

export interface Extent {
  width: number;
  height: number;
}

export const bodyColor: Rgb = [30, 31, 37];
export const highlightColor: Rgb = [255, 45, 200];

/** A sticker's half width, as a share of its piece's. */
export const stickerShare = 0.86;

/** The layer of a point, counted from 0 at `face`. */
export function layerOf(point: Vector, face: number, size: number): number {
  return Math.round(((1 - dot(point, frameOf(face).normal)) * size - 1) / 2);
}

export function centerOf({ piece, face }: Spot, size: number): Vector {
  return plus(piece, frameOf(face).normal, 1 / size);
}

/** The corners of a sticker, clockwise from the top left, as steps right and down. */
export const cornerSteps = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** As on a speed cube, corners that face the inside are rounder. In shares of a piece's half width. */
export function cornerRadii({ piece, face }: Spot, size: number): number[] {
  const { right, down } = frameOf(face);
  const isInside = (direction: Vector, step: number) =>
    dot(piece, direction) * step + 1 / size < 0.99;
  return cornerSteps.map(([x, y]) => (isInside(right, x) && isInside(down, y) ? 0.42 : 0.17));
}

export function isLight([red, green, blue]: Rgb): boolean {
  return 0.299 * red + 0.587 * green + 0.114 * blue > 120;
}
