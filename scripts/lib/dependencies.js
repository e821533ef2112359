import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { fail, outputStream, root, say } from "./shell.js";
import { unlessFresh } from "./stamp.js";

/**
 * Under any other Node, npm leaves out the native part of Vite's bundler without a word.
 * @param {string} version
 */
export function canBuildWith(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/** On Windows "npm" is a batch file, which nothing can start safely yet, so Node runs its script. */
function npmCommand() {
  const script = [
    process.env.npm_execpath ?? "",
    path.join(path.dirname(process.execPath), "node_modules", "npm", "bin", "npm-cli.js"),
  ].find((file) => file.endsWith("npm-cli.js") && existsSync(file));
  return script ? { program: process.execPath, args: [script] } : { program: "npm", args: [] };
}

/** Comes before any other program is started. */
export function installDependencies() {
  if (!canBuildWith(process.versions.node)) {
    fail(
      `Building needs Node 20.19 or a later 20, or else 22.12 or later. This is ${process.version}: get another from nodejs.org.`,
    );
  }
  const install = () => {
    if (
      process.env.npm_lifecycle_event === "prepare" &&
      existsSync(path.join(root, "node_modules/vite"))
    )
      return; // npm has just done it
    say("Installing the npm packages");
    const { program, args } = npmCommand();
    // Without --ignore-scripts, npm would start our own "prepare" build from inside this one.
    const options = ["ci", "--include=dev", "--ignore-scripts", "--loglevel=error"];
    const { status } = spawnSync(program, [...args, ...options], {
      cwd: root,
      stdio: ["ignore", outputStream, 2],
    });
    if (status !== 0) fail("npm failed; see above.");
  };
  // Which packages npm installs depends on these too.
  const machine = [process.version, process.platform, process.arch].join();
  unlessFresh("node_modules/.quarterturn-stamp", ["package-lock.json"], install, machine);
}
