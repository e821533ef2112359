import { startInBackground } from "./lib/background.js";
import { ensureChromium, ensureOtherBrowsers } from "./lib/browser.js";
import { buildAll } from "./lib/build.js";
import { installDependencies } from "./lib/dependencies.js";
import { run, say, which } from "./lib/shell.js";
import { nativeEnvironment } from "./lib/toolchain.js";

installDependencies();
nativeEnvironment(); // installs the compilers, which both builds would otherwise do at once
// Linking and installing leave cores idle.
const finishCoreTests = startInBackground("test-core");
buildAll();
await ensureChromium();
if (process.env.CI) ensureOtherBrowsers();
await finishCoreTests();

say("Testing the package and the command line");
run("vitest", ["run"]);

say("Testing the site and the widget in the browser");
// The long ones build big tables in the browser, as the package's tests have just done in Node.
const quick = ["test", `--grep-invert=${process.env.CI ? "@slow" : "@slow|@long"}`];
// Firefox and WebKit draw WebGL only on a display.
if (which("xvfb-run")) run("xvfb-run", ["--auto-servernum", "playwright", ...quick]);
else run("playwright", quick);

if (process.env.CI) {
  // On its own, because compiling would starve the browsers of the other tests.
  say("Installing the last commit from its git URL");
  run("playwright", ["test", "--grep=@slow"]);
}
