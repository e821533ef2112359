import { buildAll } from "./lib/build.js";
import { say } from "./lib/shell.js";

buildAll();
say("Built into dist/");
