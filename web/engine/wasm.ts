import { say } from "./english.ts";
import { bug, failure, QuarterturnError } from "./errors.ts";

/**
 * Node's process, which leads to its modules without an import that a bundler would chase.
 * @internal Its type would make users of the package install Node's types.
 */
export const nodeProcess =
  typeof process === "object" && "getBuiltinModule" in process ? process : undefined;

async function fetchModule(url: string): Promise<WebAssembly.Module> {
  if (nodeProcess && url.startsWith("file:")) {
    const { readFileSync } = nodeProcess.getBuiltinModule("node:fs");
    return new WebAssembly.Module(readFileSync(new URL(url)));
  }
  const response = await fetch(url);
  if (!response.ok) throw loadFailure(url, `status ${response.status}`);
  // Not compileStreaming, which fails on hosts that do not know the media type.
  return WebAssembly.compile(await response.arrayBuffer());
}

function loadFailure(url: string, error: unknown): QuarterturnError {
  if (error instanceof QuarterturnError && error.code === "load-failed") return error;
  const cause = error instanceof Error ? error.message : String(error);
  return failure("load-failed", say("engine.notLoaded", { url, cause }));
}

/** A WebAssembly file, ready to start here or in a worker. */
export interface Compiled {
  url: string;
  module: WebAssembly.Module;
}

export async function compile(url: string): Promise<Compiled> {
  try {
    return { url, module: await fetchModule(url) };
  } catch (error) {
    throw loadFailure(url, error);
  }
}

/** Exported by each of our modules. */
export interface Stack {
  _emscripten_stack_get_current(): number;
  __emscripten_stack_restore(pointer: number): void;
}

/**
 * Starts one of our Emscripten modules from its WebAssembly, or the URL of that. Where the C++ aborts,
 * the call that led there throws a `crashed` error with what it printed last.
 */
export async function instantiate<Api extends Stack>(
  factory: (options: object) => Promise<Api>,
  source: Compiled | string,
): Promise<Api> {
  const { url, module } = typeof source === "string" ? await compile(source) : source;
  let lastWords = "";
  let resetStack: (() => void) | undefined;
  const printErr = (line: string) => (lastWords = line);
  const onAbort = () => {
    const cause = lastWords || say("engine.noMemory");
    lastWords = "";
    // An exception leaves the C++ functions without giving their frames back.
    resetStack?.();
    throw bug(cause);
  };
  try {
    const api = await new Promise<Api>((resolve, reject) => {
      const instantiateWasm = (
        imports: WebAssembly.Imports,
        receive: (instance: unknown, module: unknown) => void,
      ) => {
        WebAssembly.instantiate(module, imports)
          .then((instance) => receive(instance, module))
          .catch(reject);
      };
      factory({ instantiateWasm, printErr, onAbort }).then(resolve, reject);
    });
    const emptyStack = api._emscripten_stack_get_current();
    resetStack = () => api.__emscripten_stack_restore(emptyStack);
    return api;
  } catch (error) {
    throw loadFailure(url, error);
  }
}
