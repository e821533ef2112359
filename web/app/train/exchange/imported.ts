// What every other timer's file is read into.

import { puzzleOfSize } from "../../times/sessions.ts";
import type { Solve } from "../../times/solve.ts";

export type ImportedSolve = Omit<Solve, "id">;

export interface ImportedSession {
  /** Empty where the file has none. */
  name: string;
  /** In csTimer's words; empty where the file does not say. */
  puzzle: string;
  solves: ImportedSolve[];
}

export interface BadRow {
  /** A line of a table; or else a solve's number in a list, which is a session's if that is named. */
  place: { line: number } | { number: number; session: string };
  cause: "time" | "date" | "unclear-date" | "penalty" | "shape";
  value: string;
}

export interface Imported {
  sessions: ImportedSession[];
  badRows: BadRow[];
}

const otherPuzzles = {
  pyra: "pyrso",
  mega: "mgmp",
  minx: "mgmp",
  clock: "clkwca",
  skewb: "skbso",
  sq: "sqrs",
};

/** From another timer's name for it: "3x3x3", "333", "pyram". */
export function puzzleNamed(name: string): string {
  const plain = name
    .trim()
    .toLowerCase()
    .replace(/^(\d)[x×]\1([x×]\1)?/, "$1$1$1");
  if (/^([2-7])\1\1$/.test(plain)) return puzzleOfSize(Number(plain[0]));
  return (
    Object.entries(otherPuzzles).find(([start]) => plain.startsWith(start))?.[1] ??
    plain.slice(0, 40)
  );
}

/** Gathers solves by their session's name and puzzle. */
export class SessionGatherer {
  readonly #sessions = new Map<string, ImportedSession>();

  add(name: string, puzzle: string, solve: ImportedSolve): void {
    const key = JSON.stringify([name, puzzle]);
    const session = this.#sessions.get(key) ?? { name, puzzle, solves: [] };
    this.#sessions.set(key, session);
    session.solves.push(solve);
  }

  /** Some timers list the newest first. */
  sessions({ byDate }: { byDate: boolean }): ImportedSession[] {
    const all = [...this.#sessions.values()];
    for (const { solves } of byDate ? all : []) {
      if (solves.every(({ at }) => at > 0)) solves.sort((a, b) => a.at - b.at);
    }
    return all;
  }
}
