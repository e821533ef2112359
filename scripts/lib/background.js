import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, openSync, readFileSync } from "node:fs";
import path from "node:path";
import { fail, root } from "./shell.js";

/**
 * Starts one of our scripts beside this one. The function that it gives waits for its end, shows
 * what it printed, and ends this script too if it failed.
 * @param {string} name
 */
export function startInBackground(name) {
  const log = path.join(root, "build", `${name}.log`);
  mkdirSync(path.dirname(log), { recursive: true });
  // A pipe would fill up while this process waits for its own programs.
  const file = openSync(log, "w");
  const child = spawn(process.execPath, [`scripts/${name}.js`], {
    cwd: root,
    stdio: ["ignore", file, file],
  });
  const ended = once(child, "exit");
  process.on("exit", () => child.kill());
  return async () => {
    await ended;
    console.error(readFileSync(log, "utf8"));
    if (child.exitCode !== 0) fail(`${name} failed; see above.`);
  };
}
