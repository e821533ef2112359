import { availableParallelism } from "node:os";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { buildAll } from "./lib/build.js";
import { configure } from "./lib/cmake.js";
import { installDependencies } from "./lib/dependencies.js";
import { fail, output, root, run, say } from "./lib/shell.js";
import { filesIn } from "./lib/stamp.js";
import { clangEnvironment, emscriptenEnvironment } from "./lib/toolchain.js";

const isFixing = process.argv.includes("--fix");
const cppFiles = filesIn(["wasm", "tests", "examples"]).filter((file) => /\.[ch]pp$/.test(file));
installDependencies();
const env = clangEnvironment("clang-tidy");
const execute = promisify(execFile);

async function tidy() {
  // Never built: it only lists each file's own command, which a unity build does not.
  configure("build/lint", { env, options: ["-DQUARTERTURN_TESTS=ON", "-DQUARTERTURN_UNITY=OFF"] });
  // Emscripten quotes the flags that have spaces.
  const flagsText = output("em++", ["--cflags"], { env: emscriptenEnvironment() });
  const emscriptenFlags = [...flagsText.matchAll(/(["'])(.*?)\1|\S+/g)].map(
    ([word, , quoted]) => quoted ?? word,
  );
  const asBinding = ["--", "-std=c++23", "-Iwasm/core", ...emscriptenFlags];
  const queue = cppFiles.filter((file) => file.endsWith(".cpp"));
  let failures = 0;
  const work = async () => {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const flags = file.includes("bindings")
        ? asBinding
        : /fuzz|examples/.test(file)
          ? ["--", "-std=c++23", "-Iwasm/core"]
          : ["-p", "build/lint"];
      await execute("clang-tidy", ["--quiet", file, ...flags], { env, cwd: root }).catch(
        (/** @type {unknown} */ error) => {
          console.error(/** @type {{ stdout: string }} */ (error).stdout || error);
          failures += 1;
        },
      );
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures > 0) fail(`clang-tidy objects to ${failures} files; see above.`);
}

// The type checks need the types that the build generates.
if (!isFixing) buildAll();

say(isFixing ? "Formatting" : "Checking the formatting");
run("clang-format", [...(isFixing ? ["-i"] : ["--dry-run", "--Werror"]), ...cppFiles], { env });
run("prettier", [isFixing ? "--write" : "--check", "--log-level=warn", "."]);

if (!isFixing) {
  say("Checking types");
  run("tsc", []);
  say("Running ESLint");
  run("eslint", ["--max-warnings=0"]);
  say("Running clang-tidy");
  await tidy();
}
