import * as argument from "../arguments.ts";
import { say } from "../english.ts";
import { failure, QuarterturnError } from "../errors.ts";
import type { ProofTable, WorkOptions } from "../types.ts";
import { nodeProcess } from "../wasm.ts";
import { Connection, type Settings } from "./connection.ts";
import { type ModuleFiles, prover } from "./modules.ts";
import type { TaskName, Tasks } from "./protocol.ts";

/** WebAssembly gives no memory back while it lives, so the prover is ended after this long idle. */
const proverIdleMs = 30_000;

/** Runs tasks in the modules. It starts each when first needed, and anew after a failure. */
export class SolverClient {
  readonly #connections = new Map<ModuleFiles, Connection>();
  #lastId = 0;
  #isDisposed = false;
  #proverTimer: ReturnType<typeof setTimeout> | undefined;
  /** It has a table that was asked for, and that no storage holds. */
  #keepsProver = false;

  constructor(readonly settings: Settings = {}) {}

  /** Starts a module ahead of its first task. If that fails, the first task tries again. */
  start(module: ModuleFiles): Connection {
    const known = this.#connections.get(module);
    if (known && !known.isClosed) return known;
    const connection = new Connection(module, this.settings);
    this.#connections.set(module, connection);
    return connection;
  }

  async run<Name extends TaskName>(
    module: ModuleFiles,
    task: Name,
    input: Tasks[Name]["input"],
    { signal, onProgress }: WorkOptions = {},
    id = ++this.#lastId,
  ): Promise<Tasks[Name]["output"]> {
    const given: Record<string, unknown> = { signal, onProgress };
    if (signal !== undefined && !(given.signal instanceof AbortSignal))
      argument.refuse("signal", "an AbortSignal", signal);
    if (onProgress !== undefined && typeof given.onProgress !== "function")
      argument.refuse("onProgress", "a function", onProgress);
    if (this.#isDisposed) throw failure("disposed", say("engine.disposed"));
    if (signal?.aborted) throw failure("aborted", say("solver.canceled"));
    try {
      return await this.start(module).run(id, task, input, { signal, onProgress });
    } finally {
      if (module === prover) this.#endProverLater();
    }
  }

  /** The size holds for the prover's later lives too. If this fails, the one before holds. */
  async prepareProofs(memoryMb: number | undefined, options: WorkOptions): Promise<ProofTable> {
    try {
      const table = await this.run(prover, "prepareProofs", memoryMb, options);
      this.settings.proofMemoryMb = memoryMb;
      this.#keepsProver =
        table.shortage === "disk" || (nodeProcess !== undefined && !this.settings.cacheDir);
      return table;
    } catch (error) {
      if (!(error instanceof QuarterturnError && error.code === "bad-argument")) this.#endProver();
      throw error;
    }
  }

  limitProofTable(memoryMb: number | undefined): void {
    if (this.settings.proofMemoryMb !== memoryMb) this.#endProver();
    this.settings.proofMemoryMb = memoryMb;
  }

  /** Frees its table, unless it is at work. */
  #endProver(): void {
    const connection = this.#connections.get(prover);
    if (!connection?.isIdle) return;
    connection.close(failure("aborted", say("solver.canceled")));
    this.#connections.delete(prover);
    this.#keepsProver = false;
  }

  #endProverLater(): void {
    clearTimeout(this.#proverTimer);
    this.#proverTimer = setTimeout(() => {
      if (!this.#keepsProver) this.#endProver();
    }, proverIdleMs);
    // In Node it must not keep the process alive.
    if (typeof this.#proverTimer === "object") this.#proverTimer.unref();
  }

  /** For a task that pauses. `next` goes on with it, or begins it again with the input given then. */
  open<Name extends TaskName>(module: ModuleFiles, task: Name, options: WorkOptions) {
    const id = ++this.#lastId;
    return {
      next: (input: Tasks[Name]["input"]) => this.run(module, task, input, options, id),
      close: () => this.#connections.get(module)?.cancel(id),
    };
  }

  dispose(): void {
    this.#isDisposed = true;
    for (const connection of this.#connections.values())
      connection.close(failure("aborted", say("engine.disposedMeanwhile")));
  }
}
