import * as argument from "./arguments.ts";
import type { MainModule } from "./generated/cube.js";

const longestSide = 100;

/** One face on its own: an immutable square of labels or letters. */
export class Face<Cell extends number | string> {
  readonly size: number;
  readonly #api: MainModule;
  readonly #cells: readonly Cell[];

  /** @internal */
  constructor(api: MainModule, cells: readonly Cell[]) {
    this.#api = api;
    this.#cells = cells;
    this.size = Math.sqrt(cells.length);
    Object.freeze(this);
  }

  /** A fresh copy of the rows. */
  get grid(): Cell[][] {
    return Array.from({ length: this.size }, (_, row) =>
      this.#cells.slice(row * this.size, (row + 1) * this.size),
    );
  }

  /** Turned clockwise. */
  right(): Face<Cell> {
    return this.#turned(1);
  }

  left(): Face<Cell> {
    return this.#turned(3);
  }

  half(): Face<Cell> {
    return this.#turned(2);
  }

  /** A line for each row; numbers have two digits. */
  toString(): string {
    const numbers = this.#cells.filter((cell) => typeof cell === "number");
    return numbers.length > 0
      ? this.#api.printGrid(this.size, numbers)
      : this.grid.map((row) => row.join("")).join("\n");
  }

  #turned(quarters: number): Face<Cell> {
    const sources = this.#api.turnGrid(this.size, [...this.#cells.keys()], quarters);
    return new Face(
      this.#api,
      sources.flatMap((source) => this.#cells.slice(source, source + 1)),
    );
  }
}

/** @internal */
export function faceOf(
  api: MainModule,
  rows: readonly (readonly (number | string)[])[],
): Face<number | string> {
  const side = argument.integer(
    argument.list(rows, "A face").length,
    "The number of rows",
    1,
    longestSide,
  );
  const cells = argument.list(rows, "A face").flatMap((row) => {
    const rowCells = argument.list(row, "A row");
    return rowCells.length === side
      ? rowCells
      : argument.refuse("The length of each row", String(side), rowCells.length);
  });
  const isText = typeof cells[0] === "string";
  return new Face(
    api,
    cells.map((cell) =>
      isText ? argument.text(cell, "A cell") : argument.integer(cell, "A cell", 0, 1e9),
    ),
  );
}
