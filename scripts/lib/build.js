import { cpSync } from "node:fs";
import path from "node:path";
import { installDependencies } from "./dependencies.js";
import { root, run, say } from "./shell.js";
import { unlessFresh } from "./stamp.js";
import { buildWasm } from "./wasm.js";

const inputs = [
  "wasm",
  "web",
  "public",
  "scripts",
  "index.html",
  "embed.html",
  "README.md",
  "docs",
  "vite.config.js",
  "package.json",
  "package-lock.json",
];

/** Brings `dist/` up to date, installing whatever that takes. */
export function buildAll() {
  installDependencies();
  buildWasm();
  unlessFresh("dist/.stamp", inputs, () => {
    say("Bundling the package");
    run(process.execPath, ["scripts/bundle.js"]);
    run("tsc", ["-p", "tsconfig.package.json"]);
    say("Building the site");
    run("vite", ["build", "--logLevel", "warn"]);
    run(process.execPath, ["scripts/bundle-manual.js"]);
    // The embed code that the site hands out points at this copy.
    cpSync(path.join(root, "dist/widget"), path.join(root, "dist/site/widget"), {
      recursive: true,
    });
    run(process.execPath, ["scripts/bundle-service-worker.js"]);
  });
}
