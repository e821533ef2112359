import { nodeProcess } from "../wasm.ts";
import type { Request, StartTasks } from "./protocol.ts";
import { SolverService } from "./service.ts";

const lingerMs = 1;

/**
 * Gives a way to keep this thread awake for a moment, while it goes on hearing messages. Whoever solves
 * cube after cube asks again at once, and waking a thread takes a third as long as a solve.
 */
function lingering(): () => void {
  const { port1, port2 } = new MessageChannel();
  let until: number | undefined;
  port1.onmessage = () => {
    if (performance.now() < (until ?? 0)) port2.postMessage(0);
    else until = undefined;
  };
  return () => {
    if (until === undefined) port2.postMessage(0);
    until = performance.now() + lingerMs;
  };
}

/** Makes this worker answer its owner's requests. */
export function serve(startTasks: StartTasks): void {
  const port = nodeProcess?.getBuiltinModule("node:worker_threads").parentPort;
  const linger = port ? undefined : lingering();
  const service = new SolverService(startTasks, (reply) => {
    if (port) port.postMessage(reply);
    else postMessage(reply);
    if (reply.type === "done") linger?.();
  });

  if (port) {
    port.on("message", (request: Request) => {
      service.receive(request);
    });
  } else {
    addEventListener("message", (event: MessageEvent<Request>) => {
      service.receive(event.data);
    });
    // Where a browser will not hand compiled WebAssembly over, dying has the page solve instead.
    addEventListener("messageerror", () => {
      throw new Error("A request could not be read.");
    });
  }
}
