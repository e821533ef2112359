import { ensureChromium } from "./lib/browser.js";
import { buildAll } from "./lib/build.js";
import { compile } from "./lib/cmake.js";
import { run, say } from "./lib/shell.js";
import { nativeEnvironment } from "./lib/toolchain.js";

buildAll();

const env = nativeEnvironment();
say("Testing the core natively");
compile("build/native", { env, options: ["-DQUARTERTURN_TESTS=ON"] });
run("build/native/tests/core/core_tests", ["--gtest_brief=1"], { env });

say("Testing the package and the command line");
run("vitest", ["run"]);

await ensureChromium();
say("Testing the site and the widget in the browser");
run("playwright", ["test"]);
