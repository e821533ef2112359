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

/** Starts one of our Emscripten modules from the WebAssembly file at `url`. */
export async function instantiate<Api>(
  factory: (options: unknown) => Promise<Api>,
  url: string,
): Promise<Api> {
  try {
    const module = await compile(url);
    return await new Promise<Api>((resolve, reject) => {
      const instantiateWasm = (
        imports: WebAssembly.Imports,
        receive: (instance: unknown) => void,
      ) => {
        WebAssembly.instantiate(module, imports).then(receive).catch(reject);
      };
      factory({ instantiateWasm }).then(resolve, reject);
    });
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new QuarterturnError("load-failed", `${url} could not be loaded (${cause}).`);
  }
}
