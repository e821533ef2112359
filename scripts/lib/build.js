import { installDependencies } from "./dependencies.js";
import { run, say } from "./shell.js";
import { unlessFresh } from "./stamp.js";
import { buildWasm } from "./wasm.js";

const inputs = [
  "wasm",
  "web",
  "public",
  "scripts",
  "index.html",
  "embed.html",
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
    say("Building the site");
    run("vite", ["build", "--logLevel", "warn"]);
  });
}
