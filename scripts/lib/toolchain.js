import { createHash } from "node:crypto";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { cacheFolder, fail, output, root, run, say, which, withPath } from "./shell.js";

const emscriptenVersion = "4.0.9";
const condaPackages = [
  `emscripten=${emscriptenVersion}`,
  "nodejs=22",
  "cmake=4",
  "ninja=1",
  "clang-tools=21",
  "compiler-rt=21",
  "gtest=1",
];
const getMicromamba = "install micromamba (https://mamba.readthedocs.io), which fetches it for you";

/** The pinned conda-forge prefix, installed on first use; undefined without a conda client. */
function condaPrefix() {
  const pins = createHash("sha256").update(condaPackages.join()).digest("hex").slice(0, 8);
  const prefix = path.join(cacheFolder, `toolchain-${pins}`);
  const complete = path.join(prefix, ".complete");
  if (existsSync(complete)) return prefix;

  const client = ["micromamba", "mamba", "conda"].map((name) => which(name)).find(Boolean);
  if (!client) return undefined;
  say(`Installing the compilers from conda-forge into ${prefix} (once)`);
  rmSync(prefix, { recursive: true, force: true });
  mkdirSync(cacheFolder, { recursive: true });
  const channel = ["--override-channels", "-c", "conda-forge"];
  run(client, ["create", "-y", "-q", "-p", prefix, ...channel, ...condaPackages]);
  writeFileSync(complete, "");
  return prefix;
}

function hasSuitableEmscripten() {
  const version = /\) (\d+\.\d+\.\d+)/.exec(output("em++", ["--version"]))?.[1];
  return (
    version?.startsWith("4.") &&
    version.localeCompare(emscriptenVersion, "en", { numeric: true }) >= 0
  );
}

/** The folder of the official SDK's compiler, installed on first use. */
function emsdkCompilers() {
  const sdk = path.join(cacheFolder, `emsdk-${emscriptenVersion}`);
  if (!existsSync(path.join(sdk, ".emscripten"))) {
    if (!which("git") || !(which("python3") ?? which("python"))) {
      fail(`Emscripten ${emscriptenVersion} is missing: ${getMicromamba}.`);
    }
    say(`Installing the official Emscripten SDK into ${sdk} (once)`);
    rmSync(sdk, { recursive: true, force: true });
    run("git", ["clone", "--depth=1", "https://github.com/emscripten-core/emsdk.git", sdk]);
    for (const step of ["install", "activate"]) {
      run(path.join(sdk, "emsdk"), [step, emscriptenVersion], { cwd: sdk });
    }
  }
  return path.join(sdk, "upstream", "emscripten");
}

function requireCmake() {
  if (!which("cmake")) fail("CMake is missing: get it from cmake.org or your package manager.");
}

/** An environment in which `emcmake cmake` works. */
export function emscriptenEnvironment() {
  // conda-forge's Emscripten, ours or one on the PATH, brings a Binaryen too old for it.
  const binaryen = { EM_BINARYEN_ROOT: path.join(root, "node_modules", "binaryen") };
  if (hasSuitableEmscripten()) {
    requireCmake();
    const isConda = existsSync(path.join(which("em++") ?? "", "..", "..", "conda-meta"));
    return isConda ? { ...process.env, ...binaryen } : process.env;
  }
  const prefix = condaPrefix();
  if (prefix) return { ...withPath([path.join(prefix, "bin")]), ...binaryen };
  requireCmake();
  return withPath([emsdkCompilers()]);
}

/**
 * An environment with a native compiler, CMake and GoogleTest: the prefix's, else the system's.
 * @returns {NodeJS.ProcessEnv}
 */
export function nativeEnvironment() {
  const prefix = condaPrefix();
  if (!prefix) {
    requireCmake();
    return process.env;
  }
  return {
    ...withPath([path.join(prefix, "bin")]),
    CXX: "clang++",
    CMAKE_PREFIX_PATH: prefix,
    LDFLAGS: `-Wl,-rpath,${path.join(prefix, "lib")}`,
  };
}

/**
 * Like `nativeEnvironment`, for work that needs one of Clang's tools.
 * @param {string} tool
 */
export function clangEnvironment(tool) {
  const env = nativeEnvironment();
  if (!which(tool, env)) fail(`${tool} 21 is missing: ${getMicromamba}.`);
  return env;
}
