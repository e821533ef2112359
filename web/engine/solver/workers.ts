import { bug } from "../errors.ts";
import { nodeProcess } from "../wasm.ts";

/** A worker of Node's or of a browser's. */
export interface AnyWorker {
  post: (message: unknown) => void;
  on: (receive: (message: unknown) => void) => void;
  /** Rejects if the thread dies. */
  death: Promise<never>;
  close: () => void;
  /** An idle worker must not keep a Node process alive. */
  setBusy?: (isBusy: boolean) => void;
}

function startNodeWorker(node: NodeJS.Process, url: string, name: string): AnyWorker {
  const { Worker } = node.getBuiltinModule("node:worker_threads");
  // The host's flags, such as --input-type, are not ours.
  const worker = new Worker(new URL(url), { execArgv: [], workerData: name });
  return {
    post: (message) => worker.postMessage(message),
    on: (receive) => void worker.on("message", receive),
    death: new Promise((_, reject) => worker.on("error", reject).on("exit", reject)),
    close: () => void worker.terminate(),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
  };
}

function startWebWorker(url: string, name: string): AnyWorker {
  // A worker's own script must have the page's origin, but it may import from any.
  const relay =
    new URL(url).origin === location.origin
      ? undefined
      : URL.createObjectURL(
          new Blob([`import ${JSON.stringify(url)}`], { type: "text/javascript" }),
        );
  const worker = new Worker(relay ?? url, { type: "module", name });
  return {
    post: (message) => worker.postMessage(message),
    on: (receive) => worker.addEventListener("message", ({ data }) => receive(data)),
    death: new Promise((_, reject) => {
      worker.onerror = (event) => {
        event.preventDefault();
        reject(bug(event.message));
      };
    }),
    close: () => {
      worker.terminate();
      if (relay) URL.revokeObjectURL(relay);
    },
  };
}

/** Throws, or soon dies, where workers are missing or forbidden. */
export function startWorker(url: string, name = ""): AnyWorker {
  return nodeProcess ? startNodeWorker(nodeProcess, url, name) : startWebWorker(url, name);
}
