import { ensureChromium } from "./lib/browser.js";
import { buildAll } from "./lib/build.js";
import { run, say } from "./lib/shell.js";

buildAll();
await ensureChromium();
say("Measuring. Keep the machine otherwise idle.");
run(process.execPath, ["--expose-gc", "bench/index.js", ...process.argv.slice(2)]);
