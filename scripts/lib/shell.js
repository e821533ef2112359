import { accessSync, constants } from "node:fs";
import { createRequire } from "node:module";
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

/**
 * Starts a program with no shell to split its arguments, and quotes them where Windows needs one for
 * a batch file. The library is loaded late, because these scripts install it first.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
function spawnSync(program, args, options) {
  /** @type {(name: "cross-spawn") => typeof import("cross-spawn")} */
  const require = createRequire(import.meta.url);
  return require("cross-spawn").sync(program, args, { ...options, encoding: "utf8" });
}

/**
 * Windows spells it "Path", and only `process.env` itself overlooks the case.
 * @param {NodeJS.ProcessEnv} env
 */
const pathKeyOf = (env) => Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";

/** Where a program's output goes: `npm pack --json` owns standard output. */
export const outputStream = process.env.npm_lifecycle_event === "prepare" ? 2 : 1;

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
  return (env[pathKeyOf(env)] ?? "")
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
  const key = pathKeyOf(env);
  return { ...env, [key]: [...folders, env[key]].join(path.delimiter) };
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
    stdio: ["ignore", outputStream, 2],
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
 * @param {Place} [place]
 */
export function output(program, args, { env = process.env, cwd = root } = {}) {
  const result = spawnSync(program, args, { cwd, env });
  return result.status === 0 ? result.stdout : "";
}
