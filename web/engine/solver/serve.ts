import { nodeProcess } from "../wasm.ts";
import type { Request, StartTasks } from "./protocol.ts";
import { SolverService } from "./service.ts";

/** Makes this worker answer its owner's requests. */
export function serve(startTasks: StartTasks): void {
  const port = nodeProcess?.getBuiltinModule("node:worker_threads").parentPort;
  const service = new SolverService(startTasks, (reply) => {
    if (port) port.postMessage(reply);
    else postMessage(reply);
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
