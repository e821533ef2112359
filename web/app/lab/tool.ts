import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Decoration } from "../../element/index.ts";
import { type Analysis, QuarterturnError } from "../../engine/index.ts";
import { attempt } from "../../engine/results.ts";
import { qt } from "../engine.ts";
import { route } from "../state/route.ts";

/** What the Lab gives each of its tools. */
export interface ToolProps {
  tabs: ComponentChildren;
}

/** A text that a link can set, by the parameter `name`. */
export function linkable(name: string, initial: string): Signal<string> {
  const text = signal(initial);
  route.subscribe(({ parameters }) => (text.value = parameters.get(name) ?? text.peek()));
  return text;
}

export function tried<T>(
  work: () => T,
): [result: T, error: undefined] | [result: undefined, error: QuarterturnError] {
  const result = attempt(work);
  return result instanceof QuarterturnError ? [undefined, result] : [result, undefined];
}

/** Dims what a sequence leaves alone, and draws its cycles between the sides that face the viewer. */
export function effectDecoration({ moved, paths }: Analysis, size = 3): Decoration {
  const solved = qt.cube(size);
  // The top and the front take up most of the picture, then the right.
  const prominence = (spot: number) => [0, 2, 1, 3, 4, 5].indexOf(Math.floor(spot / size ** 2));
  const bestSeen = (spot: number) =>
    solved.pieceAt(spot).stickers.sort((a, b) => prominence(a) - prominence(b))[0] ?? spot;
  const cycles = paths.map((path) => path.map(bestSeen));
  return { focus: moved.length > 0 ? moved : undefined, cycles };
}
