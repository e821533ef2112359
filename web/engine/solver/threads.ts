// Starts a module that is linked with Emscripten's pthreads. Its memory is always a shared one, which
// any page can make. Only an isolated page can hand it to another thread.

import { type Compiled, instantiate, nodeProcess, type Stack } from "../wasm.ts";
import type { Host } from "./protocol.ts";
import { type AnyWorker, startWorker } from "./workers.ts";

const pagesPerMb = 16;
/** As in wasm/bindings/CMakeLists.txt. */
const initialMb = 2;
/** Beyond this, threads take longer to start and to wake than they save. */
const mostUsual = 16;

export function usualThreads(): number {
  const cores = nodeProcess
    ? nodeProcess.getBuiltinModule("node:os").availableParallelism()
    : navigator.hardwareConcurrency;
  return Math.min(cores || 1, mostUsual);
}

/** A page's own thread may not wait for others, and WebKitGTK shares nothing even when isolated. */
export function usableThreads(wanted: number | undefined): number {
  const canShare = nodeProcess ?? (globalThis.crossOriginIsolated && !("document" in globalThis));
  return canShare && "SharedArrayBuffer" in globalThis ? (wanted ?? usualThreads()) : 1;
}

/** A shared memory reserves its maximum at once, and phones refuse a large one. */
function sharedMemory(mostMb: number): WebAssembly.Memory {
  try {
    const [initial, maximum] = [initialMb * pagesPerMb, Math.floor(mostMb * pagesPerMb)];
    return new WebAssembly.Memory({ initial, maximum, shared: true });
  } catch (error) {
    if (mostMb < 2 * initialMb) throw error;
    return sharedMemory(mostMb / 2);
  }
}

/** What the glue takes for `Worker`. One that cannot start only leaves its share to the others. */
function helpersOf({ workerUrl, ended }: Host) {
  return class {
    onmessage: ((event: { data: unknown }) => void) | undefined;
    #worker: AnyWorker | undefined;

    constructor(_url: unknown, { name }: { name: string }) {
      try {
        this.#worker = startWorker(workerUrl, name);
      } catch {
        return;
      }
      this.#worker.death.catch(() => this.terminate());
      this.#worker.on((data) => {
        if (this.#worker) this.onmessage?.({ data });
      });
      this.#worker.setBusy?.(false);
      ended.addEventListener("abort", () => this.terminate());
    }

    postMessage(message: unknown): void {
      try {
        this.#worker?.post(message);
      } catch {
        this.terminate();
      }
    }

    terminate(): void {
      this.#worker?.close();
      this.#worker = undefined;
    }
  };
}

/** Its memory can grow to `mostMb`, at most 4096, or as far as the device allows. */
export function instantiateThreaded<Api extends Stack>(
  factory: (options: unknown) => Promise<Api>,
  wasm: Compiled,
  host: Host,
  mostMb: number,
): Promise<Api> {
  const withThreads = (options: object) =>
    factory({ ...options, wasmMemory: sharedMemory(mostMb), Worker: helpersOf(host) });
  return instantiate(withThreads, wasm);
}
