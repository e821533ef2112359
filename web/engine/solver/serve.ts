import { type ChannelOptions, createBirpc } from "birpc";
import { bug } from "../errors.ts";
import { nodeProcess } from "../wasm.ts";
import { isHelper } from "./helper-scope.ts";
import type { Owner, Service, StartTasks } from "./protocol.ts";
import { SolverService } from "./service.ts";

function portToOwner(): ChannelOptions {
  const port = nodeProcess?.getBuiltinModule("node:worker_threads").parentPort;
  if (port)
    return {
      post: (message) => port.postMessage(message),
      on: (receive) => void port.on("message", receive),
    };
  // Where a browser will not hand compiled WebAssembly over, dying has the page solve instead.
  addEventListener("messageerror", () => {
    throw bug("A request could not be read.");
  });
  return {
    post: (message) => postMessage(message),
    on: (receive) => addEventListener("message", ({ data }) => receive(data)),
  };
}

/** Makes this worker answer its owner's calls. Import it before the tasks, for helper-scope.ts. */
export function serve(startTasks: StartTasks): void {
  if (isHelper) return;
  const service = new SolverService(startTasks, {
    report: (id, progress) => owner.report(id, progress),
    crash: (error) => owner.crash(error),
  });
  const owner: Owner = createBirpc<Owner, Service>(service, {
    ...portToOwner(),
    bind: "functions",
    eventNames: ["report", "crash"],
  });
}
