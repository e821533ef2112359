import { say } from "../english.ts";
import { failure, QuarterturnError } from "../errors.ts";
import { inEnglish } from "../message.ts";
import type { Progress, Solution, WorkOptions } from "../types.ts";
import { compile, nodeProcess } from "../wasm.ts";
import { type Channel, toThisThread, toWorker } from "./channels.ts";
import type { ModuleFiles } from "./modules.ts";
import type { Owner, SentError, Service, TaskName, Tasks } from "./protocol.ts";

export interface Settings {
  baseUrl?: string | undefined;
  cacheDir?: string | undefined;
  threads?: number | undefined;
  proofMemoryMb?: number | undefined;
  worker?: boolean | undefined;
}

interface Call {
  reject: (error: QuarterturnError) => void;
  onProgress: WorkOptions["onProgress"];
  /** For the error, if the call is canceled. */
  best?: Solution;
}

const received = ({ code, message, details }: SentError) => failure(code, message, details);

/** One life of one module, from its start until it fails or is closed. */
export class Connection {
  readonly #calls = new Map<number, Call>();
  /** Undefined if it could not start. */
  readonly #service: Promise<Service | undefined>;
  #channel: Channel | undefined;
  isClosed = false;

  readonly #owner: Owner = {
    // Queued, so that no listener runs inside a step of the solver.
    report: (id, progress) => queueMicrotask(() => this.#report(id, progress)),
    crash: (error) => queueMicrotask(() => this.close(received(error))),
  };

  constructor(module: ModuleFiles, settings: Settings) {
    this.#service = this.#start(module, settings).catch((error: unknown) => {
      this.close(
        error instanceof QuarterturnError ? error : failure("load-failed", say("solver.notLoaded")),
      );
      return undefined;
    });
  }

  get isIdle(): boolean {
    return this.#calls.size === 0;
  }

  async run<Name extends TaskName>(
    id: number,
    task: Name,
    input: Tasks[Name]["input"],
    { signal, onProgress }: WorkOptions,
  ): Promise<Tasks[Name]["output"]> {
    const cancel = () => this.cancel(id);
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#calls.set(id, { reject, onProgress });
        this.#channel?.setBusy?.(true);
        this.#service
          .then(async (service) => {
            if (!service || !this.#calls.has(id)) return;
            const outcome = await service.run(id, task, input, Boolean(signal ?? onProgress));
            if ("error" in outcome) reject(received(outcome.error));
            else resolve(outcome.output);
          })
          .catch(reject);
      });
    } finally {
      signal?.removeEventListener("abort", cancel);
      this.#calls.delete(id);
      this.#channel?.setBusy?.(this.#calls.size > 0);
    }
  }

  /** The call fails at once. The service hears of it between two slices. */
  cancel(id: number): void {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    call?.reject(failure("aborted", say("solver.canceled"), { best: call.best }));
    void this.#service.then((service) => service?.cancel(id));
  }

  /** All calls that are under way fail with `error`. */
  close(error: QuarterturnError): void {
    this.isClosed = true;
    this.#channel?.close();
    for (const { reject } of this.#calls.values()) reject(error);
    this.#calls.clear();
  }

  async #start(module: ModuleFiles, settings: Settings) {
    const { baseUrl, cacheDir, threads, proofMemoryMb, worker } = settings;
    // Fetched and compiled here while the worker starts, and not by the worker afterwards.
    const compiling = compile(module.wasm(baseUrl));
    compiling.catch((error: unknown) => this.close(error as QuarterturnError));

    const setup = { cacheDir, threads, proofMemoryMb, workerUrl: module.worker(baseUrl) };
    const startOn = async (channel: Channel) => {
      this.#channel = channel;
      channel.setBusy?.(this.#calls.size > 0);
      const { service, death } = channel;
      await Promise.race([compiling.then((wasm) => service.start(wasm, setup)), death]);
      death.catch(() => this.close(failure("crashed", say("solver.stopped"))));
      return service;
    };

    try {
      // In Node a worker takes longer to start, and to hear from, than most solves take.
      if (worker ?? !nodeProcess) return await startOn(toWorker(setup.workerUrl, this.#owner));
    } catch {
      // Workers are missing or forbidden here, or this one could not be fetched.
      this.#channel?.close();
    }
    return this.isClosed ? undefined : startOn(await toThisThread(module, this.#owner));
  }

  #report(id: number, progress: Progress): void {
    const call = this.#calls.get(id);
    if (call && progress.type === "solution") {
      const { alg, length, optimal, isCutShort, stages } = inEnglish(progress);
      call.best = { alg, length, optimal, isCutShort, stages };
    }
    call?.onProgress?.(progress);
  }
}
