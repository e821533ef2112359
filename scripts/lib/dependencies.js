import { existsSync } from "node:fs";
import path from "node:path";
import { fail, root, run, say } from "./shell.js";
import { unlessFresh } from "./stamp.js";

export function installDependencies() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Building needs Node 20.19 or later, not ${process.version}: get it from nodejs.org.`);
  }
  unlessFresh("node_modules/.quarterturn-stamp", ["package-lock.json"], () => {
    if (
      process.env.npm_lifecycle_event === "prepare" &&
      existsSync(path.join(root, "node_modules/vite"))
    )
      return; // npm has just done it
    say("Installing the npm packages");
    // Without --ignore-scripts, npm would start our own "prepare" build from inside this one.
    run("npm", ["ci", "--include=dev", "--ignore-scripts", "--loglevel=error"]);
  });
}
