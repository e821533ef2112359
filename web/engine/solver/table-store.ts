import { createStore, get, set } from "idb-keyval";
import { nodeProcess } from "../wasm.ts";
import { FolderStore } from "./folder-store.ts";

/** Somewhere to keep one copy of a set of tables. Either call may reject. */
export interface TableStore {
  read(): Promise<Uint8Array<ArrayBuffer> | undefined>;
  write(parts: Uint8Array<ArrayBuffer>[]): Promise<void>;
}

const database = () => createStore("quarterturn", "tables");

const browserStore = (name: string): TableStore => ({
  async read() {
    const blob = await get<Blob>(name, database());
    return blob && new Uint8Array(await blob.arrayBuffer());
  },
  write: async (parts) => set(name, new Blob(parts), database()),
});

/** In Node, nothing is kept unless a folder is named. */
export function tableStore(cacheDir: string | undefined, name: string): TableStore | undefined {
  if (!nodeProcess) return browserStore(name);
  if (cacheDir === undefined) return undefined;
  const folder = new FolderStore(nodeProcess, cacheDir);
  return { read: () => folder.read(name), write: (parts) => folder.write(name, parts) };
}
