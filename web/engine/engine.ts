import * as argument from "./arguments.ts";
import { Cube, isCube } from "./cube.ts";
import { QuarterturnError } from "./errors.ts";
import { locate } from "./files.ts";
import createModule, { type MainModule } from "./generated/model.js";
import { attempt, unwrap } from "./results.ts";
import { SolverClient } from "./solver/client.ts";
import * as requests from "./solver/requests.ts";
import type * as Types from "./types.ts";
import { instantiate } from "./wasm.ts";

export interface LoadOptions {
  /** The folder that holds the `.wasm` files and `worker.js`, if you host them elsewhere. */
  baseUrl?: string | URL | undefined;
}

/** @internal */
export type ModelApi = MainModule;

const moves = (alg: string) => argument.text(alg, "The moves");

/** What `load()` gives. */
export class Quarterturn {
  readonly #api: ModelApi;
  readonly #solver: SolverClient;

  /** @internal */
  constructor(api: ModelApi, solver: SolverClient) {
    this.#api = api;
    this.#solver = solver;
  }

  /** A solved cube. */
  cube(size = 3, options?: { scheme?: Types.Scheme | undefined }): Cube {
    const scheme = argument.scheme(argument.record(options).scheme);
    return new Cube(this.#api, unwrap(this.#api.solvedCube(argument.size(size), scheme)));
  }

  /** Reads a cube in any hold and color scheme. It need not be solvable: `check` tells. */
  parseCube(text: string, options?: { format?: Types.Format | undefined }): Cube {
    const format = argument.text(argument.record(options).format ?? "", "The format");
    return new Cube(
      this.#api,
      unwrap(this.#api.parseCube(argument.text(text, "A cube's state"), format)),
    );
  }

  /** What, if anything, keeps a state from being solvable. It never throws. */
  check(state: string | Cube, options?: { format?: Types.Format | undefined }): Types.Verdict {
    const verdict = attempt(() => {
      if (isCube(state)) return unwrap(this.#api.check(state.toString("colors"), "colors"));
      const format = argument.text(argument.record(options).format ?? "", "The format");
      return unwrap(this.#api.check(argument.text(state, "A cube's state"), format));
    });
    if (verdict instanceof QuarterturnError) {
      return {
        solvable: false,
        problems: [{ code: "length", message: verdict.message, stickers: [] }],
        repairs: [],
      };
    }
    const problems = verdict.problems as Types.Problem[];
    return { solvable: verdict.isCertain ? problems.length === 0 : null, problems, repairs: [] };
  }

  /** The turns, named by color, that `alg` makes on a cube held as `hold`. */
  toColorMoves(
    alg: string,
    hold: Types.Hold,
    options?: Types.NotationOptions,
  ): Types.ColorSequence {
    const notation = argument.notation({ ...argument.record(options), hold });
    const colored = unwrap(this.#api.toColorMoves(moves(alg), notation));
    return {
      moves: colored.moves.map(
        ({ color, turn, first, last }) =>
          ({ color, turn, layers: [first, last] }) as Required<Types.ColorMove>,
      ),
      hold: argument.fullHold(colored.hold),
    };
  }

  /** The moves that make these turns on a cube held as `hold`. */
  fromColorMoves(
    colorMoves: readonly Types.ColorMove[],
    hold: Types.Hold,
    options?: Types.NotationOptions,
  ): string {
    const given = argument.list(colorMoves, "Color moves").map((move) => {
      const { color, turn, layers = [1, 1] } = argument.record(move, "A color move");
      const [first, last] = argument.list(layers, "A move's layers");
      return {
        color: argument.text(color, "A move's color"),
        turn: argument.text(turn, "A move's turn"),
        first: argument.integer(first, "A layer", 1, 7),
        last: argument.integer(last, "A layer", 1, 7),
      };
    });
    // Layers on one side of the middle are written alike on every size that has them.
    const { size = given.some(({ last }) => last > 1) ? 7 : 3, ...rest } = argument.record(options);
    return unwrap(this.#api.fromColorMoves(given, argument.notation({ ...rest, size, hold })));
  }

  /** Writes `alg` tidily, in the dialect `to`. */
  convert(
    alg: string,
    options?: Types.SequenceOptions & { to?: Types.Dialect | undefined },
  ): string {
    const to = argument.text(argument.record(options).to ?? "standard", "The dialect");
    return unwrap(this.#api.convert(moves(alg), argument.notation(options), to));
  }

  invert(alg: string, options?: Types.SequenceOptions): string {
    return unwrap(this.#api.invert(moves(alg), argument.notation(options)));
  }

  /** Exchanges the side `across` (by default the right) with its opposite. */
  mirror(
    alg: string,
    options?: Types.SequenceOptions & { across?: Types.Side | undefined },
  ): string {
    const across = argument.text(argument.record(options).across ?? "right", "The side");
    return unwrap(this.#api.mirror(moves(alg), argument.notation(options), across));
  }

  /** Expands brackets, then merges and cancels moves. */
  simplify(alg: string, options?: Types.SequenceOptions): string {
    return unwrap(this.#api.simplify(moves(alg), argument.notation(options)));
  }

  /** Each move that `alg` plays, in the standard dialect, and where in the text it stands. */
  listMoves(alg: string, options?: Types.SequenceOptions): Types.ListedMove[] {
    const notation = argument.notation(options);
    return unwrap(this.#api.listMoves(moves(alg), notation)).map(({ move, start, end }) => ({
      move: this.#api.printMove(move, notation.size),
      start,
      end,
    }));
  }

  countMoves(alg: string, options?: Types.SequenceOptions): Types.MoveCounts {
    return unwrap(this.#api.countMoves(moves(alg), argument.notation(options)));
  }

  solve(cube: Cube | string, options?: Types.SolveOptions): Promise<Types.Solution> {
    return requests.solve(this.#solver, cube, options);
  }

  scramble(options?: Types.ScrambleOptions): Promise<string> {
    return requests.scramble(this.#solver, options);
  }

  /** Stops the solver and frees its memory. Cubes stay usable. */
  dispose(): void {
    this.#solver.dispose();
  }
}

/** @internal */
export function loadModel(baseUrl?: string): Promise<ModelApi> {
  return instantiate(createModule, locate("model.wasm", baseUrl));
}

/** Loads the cube model. The solver follows at the first call that needs it. */
export async function load(options?: LoadOptions): Promise<Quarterturn> {
  const { baseUrl } = argument.record(options);
  const folder =
    baseUrl === undefined
      ? undefined
      : argument.text(baseUrl instanceof URL ? baseUrl.href : baseUrl, "baseUrl");
  return new Quarterturn(await loadModel(folder), new SolverClient(folder));
}
