// The core's own tests, and the example that uses it as an installed library.

import { compile } from "./lib/cmake.js";
import { tryInstalledCore } from "./lib/example.js";
import { run, say } from "./lib/shell.js";
import { nativeEnvironment } from "./lib/toolchain.js";

const env = nativeEnvironment();
say("Testing the core natively");
compile("build/native", { env, options: ["-DQUARTERTURN_TESTS=ON"] });
run("build/native/tests/core/core_tests", ["--gtest_brief=1"], { env });

say("Building the robot example against the installed core");
tryInstalledCore("build/native", env);
