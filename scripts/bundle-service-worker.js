// Runs after the site is built, because it lists the site's files.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { build } from "rolldown";
import { filesIn } from "./lib/stamp.js";

const site = process.argv[2] ?? "dist/site";
const files = filesIn([site])
  .map((file) => ({ file, url: path.relative(site, file).replaceAll(path.sep, "/") }))
  .filter(({ url }) => !/^(widget\/|service-worker\.js|licenses\.md)/.test(url))
  .map(({ file, url }) => {
    const revision = createHash("sha256").update(readFileSync(file)).digest("base64");
    return { url, revision };
  });

/** @param {{ url: string }} file */
const isForBigCubes = ({ url }) => url.startsWith("assets/big-");

await build({
  input: "web/app/service-worker.ts",
  transform: {
    define: {
      SITE_FILES: JSON.stringify(files.filter((file) => !isForBigCubes(file))),
      BIG_CUBE_FILES: JSON.stringify(files.filter(isForBigCubes).map(({ url }) => url)),
      "process.env.NODE_ENV": '"production"',
    },
  },
  output: { file: path.join(site, "service-worker.js"), format: "iife", minify: true },
});
