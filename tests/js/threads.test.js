import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { load } from "quarterturn";
import { expect, onTestFinished, test, vi } from "vitest";
import { qt, randomCube, run } from "./helpers.js";

const cube = await randomCube("threads");

async function engineWith(options) {
  const engine = await load(options);
  onTestFinished(() => engine.dispose());
  return engine;
}

/** Gathers the workers that this thread starts, and which of them have the module running. */
function watchWorkers() {
  const [started, running] = [[], new Set()];
  const note = (worker) => {
    started.push(worker);
    worker.once("message", () => running.add(worker));
  };
  process.on("worker", note);
  onTestFinished(() => process.off("worker", note));
  return { started, running };
}

async function expectImproves(engine) {
  const { alg, length } = await engine.solve(cube, { improveMs: 100 });
  expect(cube.apply(alg).isSolved()).toBe(true);
  expect(length).toBeLessThanOrEqual(20);
}

const inNewProcess = (script, ...flags) =>
  spawnSync(
    process.execPath,
    [...flags, "--input-type=module", "-e", `import { load } from "quarterturn"; ${script}`],
    { encoding: "utf8", timeout: 60_000 },
  );

test("only improving starts threads, and dispose ends them", async () => {
  const { started, running } = watchWorkers();
  const [alone, shared] = await Promise.all([1, 3].map((threads) => engineWith({ threads })));
  await expectImproves(alone);
  expect(await shared.solve(cube)).toEqual(await alone.solve(cube));
  expect(await shared.scramble({ seed: 1 })).toBe(await alone.scramble({ seed: 1 }));
  expect(started).toEqual([]);

  await expectImproves(shared);
  await expect.poll(() => running.size, { timeout: 30_000 }).toBe(2);
  await expectImproves(shared);
  expect(started).toHaveLength(2);
  shared.dispose();
  await Promise.all(started.map((worker) => once(worker, "exit")));
});

test.each([false, true])("idle threads let the process end (worker: %s)", (worker) => {
  const { stdout, stderr, status } = inNewProcess(`
    const qt = await load({ threads: 2, worker: ${worker} });
    console.log((await qt.solve("${cube}", { improveMs: 200 })).alg, typeof Worker);`);
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
  expect(cube.apply(stdout.replace("undefined", "")).isSolved()).toBe(true);
});

test("a thread that cannot start costs only speed", async () => {
  const folder = mkdtempSync(path.join(tmpdir(), "quarterturn-no-threads-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const file of ["model.wasm", "solver.wasm"])
    copyFileSync(path.join("dist/package", file), path.join(folder, file));
  const { started, running } = watchWorkers();
  const engine = await engineWith({ threads: 2, baseUrl: pathToFileURL(folder) });
  await expectImproves(engine);
  await expect.poll(() => started[0].threadId, { timeout: 30_000 }).toBe(-1);
  await expectImproves(engine);
  expect(running.size).toBe(0);
});

test("without SharedArrayBuffer, one thread does the job", () => {
  const { stdout, stderr } = inNewProcess(`
    delete globalThis.SharedArrayBuffer;
    const qt = await load({ threads: 2 });
    console.log((await qt.solve("${cube}", { improveMs: 50 })).alg);`);
  expect(stderr).toBe("");
  expect(cube.apply(stdout).isSolved()).toBe(true);
});

test("a device that refuses a large shared memory gets a smaller one", async () => {
  const { Memory } = WebAssembly;
  const refusing = vi.spyOn(WebAssembly, "Memory").mockImplementation(function (limits) {
    if (limits.maximum > 1024) throw new RangeError("Out of memory");
    return new Memory(limits);
  });
  onTestFinished(() => refusing.mockRestore());
  const engine = await engineWith();
  expect((await engine.solve(qt.cube(3).apply("R"))).alg).toBe("R'");
  await expect(engine.prepare("deep")).rejects.toMatchObject({ code: "out-of-memory" });
});

test("a disposed solver's memory is freed", () => {
  const { stdout } = inNewProcess(
    `let memory;
    WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
      construct: (Memory, [limits]) => (memory = new WeakRef(new Memory(limits))).deref(),
    });
    await load().then(async (qt) => {
      await qt.solve(qt.cube(3).apply("R"));
      qt.dispose();
    });
    await new Promise((resolve) => setTimeout(resolve));
    gc();
    console.log(memory.deref());`,
    "--expose-gc",
  );
  expect(stdout).toBe("undefined\n");
});

test.each([0, 65, 1.5, "2", null])("threads: %j is refused", async (threads) => {
  await expect(load({ threads })).rejects.toMatchObject({ code: "bad-argument" });
});

test("the command line shares its threads among the jobs", () => {
  const flags = ["solve", "--improve-ms", "50", "--jobs", "2", "--threads"];
  const lines = run([...flags, "3"], `${cube}\n${cube}\n`)
    .stdout.trim()
    .split("\n");
  expect(lines.map((alg) => cube.apply(alg).isSolved())).toEqual([true, true]);
  expect(run([...flags, "0"]).stderr).toContain("--threads");
});
