import { createStore, get, set } from "idb-keyval";
import { nodeProcess } from "../wasm.ts";
import { FolderStore } from "./folder-store.ts";

/** Somewhere to keep one copy of the deep tables. Either call may reject. */
export interface TableStore {
  read(): Promise<Uint8Array | undefined>;
  write(parts: Uint8Array<ArrayBuffer>[]): Promise<void>;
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
  return cacheDir === undefined ? undefined : new FolderStore(nodeProcess, cacheDir);
}
