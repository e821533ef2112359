import { mkdirSync } from "node:fs";
import path from "node:path";
import { compile } from "./cmake.js";
import { root, say } from "./shell.js";
import { unlessFresh } from "./stamp.js";
import { emscriptenEnvironment } from "./toolchain.js";

export const generated = "web/engine/generated";

export function buildWasm() {
  unlessFresh(`${generated}/.wasm-stamp`, ["CMakeLists.txt", "wasm"], () => {
    const env = emscriptenEnvironment();
    say("Compiling the core to WebAssembly (a few minutes the first time)");
    mkdirSync(path.join(root, generated), { recursive: true });
    compile("build/wasm", { env, wrapper: "emcmake" });
  });
}
