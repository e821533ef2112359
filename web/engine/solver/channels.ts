import { nodeProcess } from "../wasm.ts";
import type { Reply, Request, StartTasks } from "./protocol.ts";

/** A way to talk to a SolverService. */
export interface Channel {
  send(request: Request): void;
  close(): void;
  /** An idle channel must not keep a Node process alive. */
  setBusy?(isBusy: boolean): void;
}

export interface Listener {
  onReply: (reply: Reply) => void;
  onDeath: () => void;
}

function toNodeWorker(node: NodeJS.Process, url: string, { onReply, onDeath }: Listener): Channel {
  const { Worker } = node.getBuiltinModule("node:worker_threads");
  // The host's flags, such as --input-type, are not ours.
  const worker = new Worker(new URL(url), { execArgv: [] });
  worker.on("message", onReply).on("error", onDeath).on("exit", onDeath);
  return {
    send: (request) => {
      worker.postMessage(request);
    },
    close: () => void worker.terminate(),
    setBusy: (isBusy) => {
      if (isBusy) worker.ref();
      else worker.unref();
    },
  };
}

function toWebWorker(url: string, { onReply, onDeath }: Listener): Channel {
  // A worker's own script must have the page's origin, but it may import from any.
  const relay =
    new URL(url).origin === location.origin
      ? undefined
      : URL.createObjectURL(
          new Blob([`import ${JSON.stringify(url)}`], { type: "text/javascript" }),
        );
  const worker = new Worker(relay ?? url, { type: "module" });
  worker.onmessage = (event: MessageEvent<Reply>) => {
    onReply(event.data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath();
  };
  return {
    send: (request) => {
      worker.postMessage(request);
    },
    close: () => {
      worker.terminate();
      if (relay) URL.revokeObjectURL(relay);
    },
  };
}

/** Throws, or soon reports its death, where workers are missing or forbidden. */
export function toWorker(url: string, listener: Listener): Channel {
  return nodeProcess ? toNodeWorker(nodeProcess, url, listener) : toWebWorker(url, listener);
}

/** Replies are queued, so that no listener runs inside a step of the solver. */
export function toThisThread(
  tasks: Promise<{ startTasks: StartTasks }>,
  { onReply, onDeath }: Listener,
): Channel {
  const service = Promise.all([import("./service.ts"), tasks]).then(
    ([{ SolverService }, { startTasks }]) =>
      new SolverService(startTasks, (reply) => queueMicrotask(() => onReply(reply))),
  );
  return {
    send: (request) => {
      service.then((started) => {
        started.receive(request);
      }, onDeath);
    },
    close: () => {
      service.then((started) => {
        started.close();
      }, onDeath);
    },
  };
}
