import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const isWindows = process.platform === "win32";

/** Large downloads live here, so that every checkout shares them. */
export const cacheFolder = path.join(
  process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? path.join(homedir(), ".cache"),
  "quarterturn",
);

/** @typedef {{ env?: NodeJS.ProcessEnv, cwd?: string }} Place */

/**
 * Progress goes to standard error, because `npm pack --json` owns standard output.
 * @param {string} message
 */
export function say(message) {
  console.error(`\n▸ ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n✗ ${message}`);
  process.exit(1);
}

/**
 * The full path of a program on the PATH.
 * @param {string} name
 * @param {NodeJS.ProcessEnv} [env]
 */
export function which(name, env = process.env) {
  const endings = isWindows ? [".exe", ".cmd", ".bat"] : [""];
  return (env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => endings.map((ending) => path.join(folder, name + ending)))
    .find((file) => {
      try {
        accessSync(file, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/**
 * A copy of `env` that also finds the programs in `folders`, before any others.
 * @param {string[]} folders
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {NodeJS.ProcessEnv}
 */
export function withPath(folders, env = process.env) {
  return { ...env, PATH: [...folders, env.PATH].join(path.delimiter) };
}

/**
 * Runs a program in view of the user, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Place} [place]
 */
export function attempt(program, args, { env = process.env, cwd = root } = {}) {
  const result = spawnSync(program, args, {
    cwd,
    env: withPath([path.join(root, "node_modules", ".bin")], env),
    stdio: ["ignore", process.env.npm_lifecycle_event === "prepare" ? 2 : 1, 2],
    shell: isWindows,
  });
  if (result.error) console.error(result.error.message);
  return result.status === 0;
}

/**
 * Like `attempt`, but a failure ends the script.
 * @param {string} program
 * @param {string[]} args
 * @param {Place} [place]
 */
export function run(program, args, place) {
  if (!attempt(program, args, place)) fail(`${path.basename(program)} failed; see above.`);
}

/**
 * What a program prints; empty if it cannot run.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, args) {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8", shell: isWindows });
  return result.status === 0 ? result.stdout : "";
}
