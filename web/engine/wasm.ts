import { QuarterturnError } from "./errors.ts";

/** Node's process, which leads to its modules without an import that a bundler would chase. */
export const nodeProcess =
  typeof process === "object" && "getBuiltinModule" in process ? process : undefined;

async function compile(url: string): Promise<WebAssembly.Module> {
  if (nodeProcess && url.startsWith("file:")) {
    const { readFileSync } = nodeProcess.getBuiltinModule("node:fs");
    return new WebAssembly.Module(readFileSync(new URL(url)));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  // Not compileStreaming, which fails on hosts that do not know the media type.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Exported by each of our modules. */
interface Stack {
  _emscripten_stack_get_current(): number;
  __emscripten_stack_restore(pointer: number): void;
}

/**
 * Starts one of our Emscripten modules from the WebAssembly file at `url`. Where the C++ aborts,
 * the call that led there throws a `crashed` error with what it printed last.
 */
export async function instantiate<Api extends Stack>(
  factory: (options: unknown) => Promise<Api>,
  url: string,
): Promise<Api> {
  let lastWords = "";
  let resetStack: (() => void) | undefined;
  const printErr = (line: string) => (lastWords = line);
  const onAbort = () => {
    const cause = lastWords || "It may have run out of memory.";
    lastWords = "";
    // An exception leaves the C++ functions without giving their frames back.
    resetStack?.();
    throw new QuarterturnError("crashed", `Quarterturn stopped on an internal error: ${cause}`);
  };
  try {
    const module = await compile(url);
    const api = await new Promise<Api>((resolve, reject) => {
      const instantiateWasm = (
        imports: WebAssembly.Imports,
        receive: (instance: unknown) => void,
      ) => {
        WebAssembly.instantiate(module, imports).then(receive).catch(reject);
      };
      factory({ instantiateWasm, printErr, onAbort }).then(resolve, reject);
    });
    const emptyStack = api._emscripten_stack_get_current();
    resetStack = () => api.__emscripten_stack_restore(emptyStack);
    return api;
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new QuarterturnError("load-failed", `${url} could not be loaded (${cause}).`);
  }
}
