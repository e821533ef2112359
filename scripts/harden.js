// The native tests under AddressSanitizer and UBSan, those of threads under ThreadSanitizer, then each
// fuzz target: a short seeded run, or as many seconds as the argument says.

import { mkdirSync, rmSync } from "node:fs";
import { compile } from "./lib/cmake.js";
import { installDependencies } from "./lib/dependencies.js";
import { run, say } from "./lib/shell.js";
import { clangEnvironment } from "./lib/toolchain.js";

installDependencies();
const folder = "build/hardened";
const env = clangEnvironment("clang++");
const seconds = process.argv[2];

say("Testing the core under the sanitizers");
compile(folder, {
  env,
  options: ["-DCMAKE_BUILD_TYPE=None", "-DQUARTERTURN_TESTS=ON", "-DQUARTERTURN_HARDEN=ON"],
});
run(`${folder}/tests/core/core_tests`, ["--gtest_brief=1"], { env });

say("Testing threads under ThreadSanitizer");
// In the folder of `npm test`, since it links that build of the code which has no threads.
compile("build/native", { env, options: ["-DQUARTERTURN_TESTS=ON"], target: "thread_tests" });
run("build/native/tests/core/thread_tests", ["--gtest_brief=1", "--gtest_filter=*Threads*"], {
  env,
});

for (const parser of ["sequence", "state", "ece462", "cs2030", "bytes"]) {
  say(`Fuzzing the ${parser} parser`);
  const corpus = `${folder}/corpus/${parser}`;
  rmSync(corpus, { recursive: true, force: true });
  mkdirSync(corpus, { recursive: true });
  const length = seconds ? [`-max_total_time=${seconds}`] : ["-seed=1", "-runs=5000"];
  run(
    `${folder}/tests/fuzz/fuzz_${parser}`,
    [
      ...length,
      "-verbosity=0",
      "-print_funcs=0",
      "-timeout=60",
      `-artifact_prefix=${folder}/`,
      corpus,
      "tests/fuzz/seeds",
    ],
    { env },
  );
}
