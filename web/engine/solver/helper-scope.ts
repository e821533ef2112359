// A module's further threads run the same file as its worker. There Emscripten's glue takes over as
// it is loaded, so this must be loaded before it.

import { nodeProcess } from "../wasm.ts";

/** The glue's name for such a worker. */
const helperName = "em-pthread";

const node = nodeProcess?.getBuiltinModule("node:worker_threads");
const port = node?.parentPort;

export const isHelper = (node ? node.workerData : Reflect.get(globalThis, "name")) === helperName;

// The glue is built for browsers, since that for Node has imports and sets globals of its host.
if (isHelper && port) {
  const scope = Object.assign(globalThis, {
    self: globalThis,
    name: helperName,
    WorkerGlobalScope: Object,
    location: { href: "" },
    postMessage: (message: unknown) => port.postMessage(message),
  }) as unknown as { onmessage: (event: { data: unknown }) => void };
  port.on("message", (data) => scope.onmessage({ data }));
}
