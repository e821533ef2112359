import { createStore, get, set } from "idb-keyval";
import { nodeProcess } from "../wasm.ts";

/** Somewhere to keep one copy of the deep tables. Either call may reject. */
export interface TableStore {
  read(): Promise<Uint8Array | undefined>;
  write(parts: Uint8Array<ArrayBuffer>[]): Promise<void>;
}

function folderStore(node: NodeJS.Process, folder: string): TableStore {
  const files = node.getBuiltinModule("node:fs/promises");
  const file = node.getBuiltinModule("node:path").join(folder, "deep-tables.bin");
  return {
    read: () => files.readFile(file),
    async write(parts) {
      // Renamed when whole, so that no other process ever reads half of it.
      const unfinished = `${file}.${crypto.randomUUID()}`;
      await files.mkdir(folder, { recursive: true });
      try {
        await files.writeFile(unfinished, parts);
        await files.rename(unfinished, file);
      } finally {
        await files.rm(unfinished, { force: true });
      }
    },
  };
}

const database = () => createStore("quarterturn", "tables");

const browserStore: TableStore = {
  async read() {
    const blob = await get<Blob>("deep", database());
    return blob && new Uint8Array(await blob.arrayBuffer());
  },
  write: async (parts) => set("deep", new Blob(parts), database()),
};

/** In Node, nothing is kept unless a folder is named. */
export function tableStore(cacheDir: string | undefined): TableStore | undefined {
  if (!nodeProcess) return browserStore;
  return cacheDir === undefined ? undefined : folderStore(nodeProcess, cacheDir);
}
