// All that the element says, on its buttons and to screen readers.

import type { ColorMove, FullHold, Side } from "../engine/types.ts";

export type Label =
  "cube" | "playback" | "position" | "start" | "back" | "play" | "pause" | "forward";

export interface Words {
  label: (of: Label) => string;
  speed: (multiplier: number) => string;
  position: (index: number, length: number) => string;
  /** Only a cube with fixed centers has a hold. */
  cube: (size: number, isSolved: boolean, hold: FullHold | undefined) => string;
  withKeyHelp: (description: string) => string;
  /** Screen readers skip an apostrophe, so it must be spelled out. */
  move: (name: string, faceTurn: { side: Side; turn: ColorMove["turn"] } | undefined) => string;
  moveMade: (move: string, index: number, length: number, isNewlySolved: boolean) => string;
}

const labels: Record<Label, string> = {
  cube: "Cube",
  playback: "Playback",
  position: "Position",
  start: "Back to the start",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  forward: "Step forward",
};

export const englishWords: Words = {
  label: (of) => labels[of],
  speed: (multiplier) => `Speed ${multiplier}×`,
  position: (index, length) => `${index} of ${length} moves`,
  cube(size, isSolved, hold) {
    const held = hold ? `, ${hold.top} on top and ${hold.front} in front` : "";
    return `${size}×${size}×${size} cube, ${isSolved ? "solved" : "scrambled"}${held}`;
  },
  withKeyHelp: (description) =>
    `${description}. Letter keys turn it, and arrow keys step through the moves.`,
  move(name, faceTurn) {
    const spoken = name.replace("'", " prime");
    if (!faceTurn) return spoken;
    const { side, turn } = faceTurn;
    return `${spoken}: ${side} face ${turn === "double" ? "a half turn" : turn}`;
  },
  moveMade: (move, index, length, isNewlySolved) =>
    `${move}. ${isNewlySolved ? "Solved." : `${index} of ${length}.`}`,
};
