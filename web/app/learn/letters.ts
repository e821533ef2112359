import type { Lesson } from "../lessons/lesson.ts";

/**
 * How many of the lesson's moves are made when this one's notation is introduced. That is when a
 * sequence to be remembered first needs it: until then, words do.
 */
export function introductionOf({ steps }: Lesson, move: string): number {
  for (const { sequenceId, offset, moves, setupLength } of steps) {
    const index = sequenceId ? moves.indexOf(move, setupLength) : -1;
    if (index >= 0) return offset + index;
  }
  return Infinity;
}

export const isIntroduced = (lesson: Lesson, move: string, made: number) =>
  introductionOf(lesson, move) <= made;
