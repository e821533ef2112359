import type { Vector } from "../engine/geometry.ts";

export type { Vector };
export type Point = readonly [x: number, y: number];

export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const scaled = (a: Vector, k: number): Vector => [a[0] * k, a[1] * k, a[2] * k];
/** a + k b */
export const plus = (a: Vector, b: Vector, k = 1): Vector => [
  a[0] + k * b[0],
  a[1] + k * b[1],
  a[2] + k * b[2],
];
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** Counterclockwise by `angle` radians, seen from the tip of the unit vector `axis`. */
export function rotated(vector: Vector, axis: Vector, angle: number): Vector {
  const along = scaled(axis, dot(axis, vector));
  return plus(
    plus(along, plus(vector, along, -1), Math.cos(angle)),
    cross(axis, vector),
    Math.sin(angle),
  );
}

/** Where a face points, and which ways are right and down on it in the net. */
export interface Frame {
  normal: Vector;
  right: Vector;
  down: Vector;
}

export function frameOf(face: number): Frame {
  const sign = face < 3 ? 1 : -1;
  const normal: Vector = [
    face % 3 === 1 ? sign : 0,
    face % 3 === 0 ? sign : 0,
    face % 3 === 2 ? sign : 0,
  ];
  const down: Vector = face % 3 === 0 ? [0, 0, sign] : [0, -1, 0];
  return { normal, right: cross(normal, down), down };
}

export const faces = [0, 1, 2, 3, 4, 5];

export function faceToward(direction: Vector): number {
  const alignments = faces.map((face) => dot(frameOf(face).normal, direction));
  return alignments.indexOf(Math.max(...alignments));
}
