import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

// npm's own variables would point a nested npm back at this project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
  ),
);

export const execute = (cwd, program, ...args) =>
  execFileSync(program, args, {
    cwd,
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
    timeout: 1_500_000,
  });

/** A project outside the checkout that has installed the package: from `source`, or else from its tarball. */
export function consumer(files, source) {
  const folder = mkdtempSync(path.join(tmpdir(), "quarterturn consumer "));
  for (const [name, content] of Object.entries({
    "package.json": '{ "private": true, "type": "module" }',
    ...files,
  })) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  const packed = () =>
    execute(".", "npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", folder)
      .trim()
      .split("\n")
      .at(-1);
  execute(folder, "npm", "install", "--prefer-offline", source ?? `./${packed()}`);
  return folder;
}

export const solvingScript = `
  import { load } from "quarterturn";
  import "quarterturn/element";
  const qt = await load();
  console.log((await qt.solve(qt.cube(3).apply("R U"))).alg);`;
