import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { root, run, which } from "./shell.js";

/**
 * Configures the project in `folder`, unless that is done.
 * @param {string} folder
 * @param {{ env: NodeJS.ProcessEnv, options?: string[], source?: string, wrapper?: string }} settings
 */
export function configure(folder, { env, options = [], source = ".", wrapper }) {
  if (["build.ninja", "Makefile"].some((file) => existsSync(path.join(root, folder, file)))) return;
  const generator = which("ninja", env) ? ["-G", "Ninja"] : [];
  const args = ["-S", source, "-B", folder, "--log-level=WARNING", ...generator, ...options];
  if (wrapper) run(wrapper, ["cmake", ...args], { env });
  else run("cmake", args, { env });
}

/**
 * Configures and builds the project in `folder`.
 * @param {string} folder
 * @param {Parameters<typeof configure>[1] & { target?: string }} settings
 */
export function compile(folder, settings) {
  configure(folder, settings);
  const target = settings.target ? ["--target", settings.target] : [];
  run(
    "cmake",
    ["--build", folder, "--parallel", String(availableParallelism()), ...target],
    settings,
  );
}
