import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./shell.js";

/** @type {Record<string, string>} */
const mediaTypes = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/**
 * A plain static server on a free local port, for tests and benchmarks.
 * @param {{ folders?: Record<string, string>, pages?: Record<string, string>, headers?: Record<string, string>, gzip?: boolean }} content
 *   Folders by the path that they are served under, and pages by their whole path.
 */
export async function serve({ folders = {}, pages = {}, headers = {}, gzip = false }) {
  /** @param {string} address */
  const contentOf = async (address) => {
    const [prefix, folder] =
      Object.entries(folders).find(([start]) => address.startsWith(start)) ?? [];
    if (address in pages || prefix === undefined || folder === undefined) return pages[address];
    return readFile(path.resolve(root, folder, `./${address.slice(prefix.length)}`)).catch(
      () => undefined,
    );
  };
  const server = createServer((request, response) => {
    const address = new URL(request.url ?? "/", "http://localhost").pathname.replace(
      /\/$/,
      "/index.html",
    );
    void contentOf(address).then((content) => {
      const type = mediaTypes[path.extname(address)] ?? "application/octet-stream";
      response
        .writeHead(content === undefined ? 404 : 200, {
          "content-type": type,
          ...(gzip && { "content-encoding": "gzip" }),
          ...headers,
        })
        .end(gzip ? gzipSync(content ?? "") : content);
    });
  });
  await new Promise((resolve) =>
    server.listen(0, "127.0.0.1", () => {
      resolve(undefined);
    }),
  );
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
