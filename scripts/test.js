import { ensureChromium, ensureOtherBrowsers } from "./lib/browser.js";
import { buildAll } from "./lib/build.js";
import { compile } from "./lib/cmake.js";
import { tryInstalledCore } from "./lib/example.js";
import { run, say, which } from "./lib/shell.js";
import { nativeEnvironment } from "./lib/toolchain.js";

buildAll();

const env = nativeEnvironment();
say("Testing the core natively");
compile("build/native", { env, options: ["-DQUARTERTURN_TESTS=ON"] });
run("build/native/tests/core/core_tests", ["--gtest_brief=1"], { env });

say("Building the robot example against the installed core");
tryInstalledCore("build/native", env);

say("Testing the package and the command line");
run("vitest", ["run"]);

await ensureChromium();
if (process.env.CI) ensureOtherBrowsers();
say("Testing the site and the widget in the browser");
// Firefox and WebKit draw WebGL only on a display.
const quick = ["test", "--grep-invert=@slow"];
if (which("xvfb-run")) run("xvfb-run", ["--auto-servernum", "playwright", ...quick]);
else run("playwright", quick);

if (process.env.CI) {
  // On its own, because compiling would starve the browsers of the other tests.
  say("Installing the last commit from its git URL");
  run("playwright", ["test", "--grep=@slow"]);
}
