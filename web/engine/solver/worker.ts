// Bundled into one file without imports, which any bundler can then copy as it is.

import { nodeProcess } from "../wasm.ts";
import type { Request } from "./protocol.ts";
import { SolverService } from "./service.ts";

const port = nodeProcess?.getBuiltinModule("node:worker_threads").parentPort;
const service = new SolverService((reply) => {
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
