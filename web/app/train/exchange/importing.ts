// From another timer's file to our sessions.

import { attempt, isCube, type Quarterturn } from "../../../engine/toolkit.ts";
import type { Site } from "../../site.ts";
import { createSessions, longestSessionName, puzzleOfSize } from "../../times/sessions.ts";
import { createSolveBook } from "../../times/solve-book.ts";
import type { Solve } from "../../times/solve.ts";
import { isCsTimer, readCsTimer } from "./cstimer.ts";
import { readCubeDesk } from "./cubedesk.ts";
import type { BadRow, Imported, ImportedSolve } from "./imported.ts";
import { readTable } from "./table.ts";

export type Refusal = "unknown" | "broken-json";

export function readExport(text: string): Imported | Refusal {
  if (!/^\s*\{/.test(text)) return readTable(text) ?? "unknown";
  let data: object;
  try {
    data = JSON.parse(text) as object;
  } catch {
    return "broken-json";
  }
  return isCsTimer(data) ? readCsTimer(data) : (readCubeDesk(data) ?? "unknown");
}

/** The longest that each size's competition scrambles get, with some room. */
const longestScrambles = { 2: 14, 3: 30, 4: 54, 5: 70, 6: 90, 7: Infinity };

/** For a file that does not say. */
function puzzleOfScrambles(qt: Quarterturn, solves: readonly ImportedSolve[]): string {
  const scrambles = solves
    .map(({ scramble }) => scramble)
    .filter(Boolean)
    .slice(0, 20);
  const length = Math.max(0, ...scrambles.map((scramble) => scramble.split(/\s+/).length));
  if (length <= longestScrambles[2] && length > 0) {
    if (scrambles.every((scramble) => /^[RUF2'\s]+$/.test(scramble))) return puzzleOfSize(2);
    // Without half turns or the bottom, these are a Pyraminx's or a Skewb's.
    if (scrambles.every((scramble) => /^[RULBrulb'\s]+$/.test(scramble))) return "input";
  }
  const size = [3, 4, 5, 6, 7].find((each) => length <= longestScrambles[each as 3]) ?? 7;
  return scrambles.every((scramble) => isCube(attempt(() => qt.cube(size).apply(scramble))))
    ? puzzleOfSize(size)
    : "input";
}

/** Coarse enough to outlast a trip through any of the formats, or through a spreadsheet that drops the seconds. */
const fingerprintOf = ({ at, ms, scramble }: ImportedSolve) =>
  `${Math.floor(at / 60_000)} ${Math.floor(ms / 10)} ${scramble.trim()}`;

/** Gives them ids that follow their dates, and else their order, among those that are there. */
function merged(known: readonly Solve[], news: readonly ImportedSolve[]): Solve[] {
  const taken = new Set(known.map(({ id }) => id));
  let id = news[0]?.at === 0 ? (known.at(-1)?.id ?? 0) : 0;
  const numbered = news.map((solve) => {
    for (id = Math.max(solve.at, id + 1); taken.has(id);) id += 1;
    return { ...solve, id };
  });
  return [...known, ...numbered].sort((a, b) => a.id - b.id);
}

export interface ImportReport {
  added: number;
  /** Solves that were here already, in whichever session. */
  known: number;
  /** Those for which the browser had no room. */
  unstored: number;
  badRows: BadRow[];
}

/** `fileName` names a session that the file does not. */
export async function importSolves(
  { qt, store }: Site,
  imported: Imported,
  fileName: string,
): Promise<ImportReport> {
  const [sessions, book] = [store(createSessions), store(createSolveBook)];
  const counts = new Map<string, number>();
  for (const { id } of sessions.all.peek()) {
    for (const solve of await book.allOf(id)) {
      const fingerprint = fingerprintOf(solve);
      counts.set(fingerprint, (counts.get(fingerprint) ?? 0) + 1);
    }
  }
  const isNew = (solve: ImportedSolve) => {
    const fingerprint = fingerprintOf(solve);
    const count = counts.get(fingerprint) ?? 0;
    if (count > 0) counts.set(fingerprint, count - 1);
    return count === 0;
  };

  const report = { added: 0, known: 0, unstored: 0, badRows: imported.badRows };
  // Two of the file's sessions may have one name, and stay two.
  const unused = new Set(sessions.all.peek());
  for (const { solves, ...given } of imported.sessions) {
    const name = (given.name || fileName.replace(/\.\w+$/, "")).slice(0, longestSessionName);
    const puzzle = given.puzzle || puzzleOfScrambles(qt, solves);
    const same = [...unused].find(
      (each) => sessions.nameOf(each) === name && each.puzzle === puzzle,
    );
    if (same) unused.delete(same);
    const news = solves.filter(isNew);
    report.known += solves.length - news.length;
    if (news.length === 0) continue;
    const { id } = same ?? sessions.create(name, puzzle);
    const isStored = await book.replaceAll(id, (known) => merged(known, news));
    if (isStored && report.added === 0) sessions.choose(id);
    report[isStored ? "added" : "unstored"] += news.length;
  }
  return report;
}
