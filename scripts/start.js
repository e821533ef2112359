import { parseArgs } from "node:util";
import { buildAll } from "./lib/build.js";
import { root, say } from "./lib/shell.js";

const { values } = parseArgs({ options: { port: { type: "string" }, host: { type: "string" } } });

buildAll();
const { preview } = await import("vite");
const server = await preview({
  root,
  preview: { port: Number(values.port ?? process.env.PORT ?? 5173), host: values.host },
});
say("Quarterturn is ready. Open it at the address below; Ctrl+C stops it.");
console.log(server.resolvedUrls?.local.join("\n"));
