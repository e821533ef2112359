// Times in a table: csTimer's CSV, Twisty Timer's two kinds, and those of the apps that follow them.

import Papa from "papaparse";
import { plusTwo, readTiming, type Solve, type Timing, timingText } from "../../times/solve.ts";
import { dateReader, dateText } from "./dates.ts";
import { type BadRow, type Imported, puzzleNamed, SessionGatherer } from "./imported.ts";

const headings = {
  number: /^no$/,
  time: /^time$/,
  millis: /^timemillis$/,
  date: /^date(millis)?$/,
  scramble: /^scramble$/,
  note: /^(comments?|remarks?|notes?)$/,
  penalty: /^penalty$/,
  puzzle: /^puzzle$/,
  category: /^category$/,
  session: /^session$/,
};
type Column = keyof typeof headings;
type Columns = (Column | undefined)[];

/** Twisty Timer's plain export has no headings. */
const unheaded: Columns = ["time", "scramble", "date", "penalty"];

interface Row {
  line: number;
  cells: string[];
}

function rowsOf(text: string): Row[] {
  const read = (delimiter: string, preview = 0) =>
    Papa.parse<string[]>(text, { delimiter, preview, newline: "\n" }).data;
  // Twisty Timer's backup has commas between its headings, and semicolons in every other row.
  const score = (delimiter: string) =>
    read(delimiter, 40).filter((cells) => cells.length >= 3).length;
  const delimiter = [";", "\t", ",", "|"].reduce((best, each) =>
    score(each) > score(best) ? each : best,
  );
  let line = 1;
  return read(delimiter).flatMap((cells) => {
    const row = { line, cells };
    line += cells.join("").split("\n").length;
    const isRemark = /^(#|sep=)/.test(cells[0] ?? "") && !cells.slice(1).some(Boolean);
    return cells.some((cell) => cell.trim()) && !isRemark ? row : [];
  });
}

function columnsIn({ cells }: Row): Columns | undefined {
  const filled = cells.filter(Boolean);
  const names = filled.length === 1 ? (filled[0] ?? "").split(",") : cells;
  const columns = names.map((name) =>
    (Object.keys(headings) as Column[]).find((column) =>
      headings[column].test(name.toLowerCase().replace(/[^a-z]/g, "")),
    ),
  );
  return columns.includes("time") || columns.includes("millis") ? columns : undefined;
}

/** Twisty Timer keeps an empty category alive by a row with this penalty. */
const placeholder = "10";
const penalties = new Map([
  ["", 0],
  ["0", 0],
  ["ok", 0],
  ["1", plusTwo],
  ["+2", plusTwo],
  ["2", Infinity],
  ["dnf", Infinity],
]);

function timingIn(
  cell: (column: Column) => string,
  columns: Columns,
): Timing | Pick<BadRow, "cause" | "value"> {
  const isInMillis = columns.includes("millis");
  const value = cell(isInMillis ? "millis" : "time");
  const penalty = penalties.get(cell("penalty").toLowerCase().replace(/\.0*$/, ""));
  if (penalty === undefined) return { cause: "penalty", value: cell("penalty") };
  // Milliseconds are whole, so whatever stands before three digits only groups them.
  const ms = Math.round(
    Number(/^\d{1,3}([,. '’]\d{3})+$/.test(value) ? value.replace(/\D/g, "") : value),
  );
  const isCount = ms < 1e9 && (ms > 0 || (ms === 0 && penalty === Infinity));
  const timing = isInMillis ? isCount && { ms, penalty: 0, isDnf: false } : readTiming(value);
  if (!timing) return { cause: "time", value };
  if (penalty === 0 || timing.penalty > 0) return timing;
  if (penalty === Infinity) return { ...timing, isDnf: true };
  // Twisty Timer, which has categories, has the penalty in its time already.
  const isIncluded = columns.includes("category") && timing.ms > penalty;
  return { ...timing, ms: timing.ms - (isIncluded ? penalty : 0), penalty };
}

/** Takes off the mark that keeps a spreadsheet from running a text. */
const asText = (cell: string) => (cell === "null" ? "" : cell.replace(/^'(?='*[=+\-@\t\r])/, ""));

/** Undefined for a text that is no such table. */
export function readTable(text: string): Imported | undefined {
  const all = rowsOf(text);
  const headedAt = all.slice(0, 20).findIndex(columnsIn);
  const heading = all[headedAt];
  const columns = (heading && columnsIn(heading)) ?? unheaded;
  const rows = all.slice(headedAt + 1);
  const rawCell = ({ cells }: Row, column: Column) => cells[columns.indexOf(column)] ?? "";
  const readDate = dateReader(rows.map((row) => rawCell(row, "date").trim()));

  const gatherer = new SessionGatherer();
  const badRows: BadRow[] = [];
  for (const row of rows) {
    const cell = (column: Column) => rawCell(row, column).normalize("NFKC").trim();
    if (cell("penalty") === placeholder || columnsIn(row)?.join() === columns.join()) continue;
    const place = { line: row.line };
    const [timing, at] = [timingIn(cell, columns), readDate(cell("date"))];
    if ("cause" in timing) badRows.push({ place, ...timing });
    else if (at === "unclear") badRows.push({ place, cause: "unclear-date", value: cell("date") });
    else if (Number.isNaN(at) || (!heading && at === 0))
      badRows.push({ place, cause: "date", value: cell("date") });
    else {
      const solve = {
        ...timing,
        at,
        scramble: asText(cell("scramble")),
        note: asText(rawCell(row, "note")),
      };
      gatherer.add(cell("category") || cell("session"), puzzleNamed(cell("puzzle")), solve);
    }
  }
  const sessions = gatherer.sessions({ byDate: !columns.includes("number") });
  return heading || sessions.length > 0 ? { sessions, badRows } : undefined;
}

/** In csTimer's columns. The mark at its start tells a spreadsheet that it is UTF-8. */
export function writeTable(solves: readonly Solve[]): string {
  const fields = ["No.", "Time", "Comment", "Scramble", "Date", "P.1"];
  const data = solves.map((solve, i) => [
    i + 1,
    timingText(solve, 3),
    solve.note,
    solve.scramble,
    dateText(solve.at),
    timingText({ ms: solve.ms, penalty: 0, isDnf: false }, 3),
  ]);
  return `\uFEFF${Papa.unparse({ fields, data }, { delimiter: ";", escapeFormulae: /^'*[=+\-@\t\r]/ })}\r\n`;
}
