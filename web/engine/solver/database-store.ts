import { createStore, del, entries, get, set } from "idb-keyval";
import type { TablePlace } from "./table-place.ts";

const database = () => createStore("quarterturn", "tables");

/** Keeps tables in the browser's storage. */
export const databaseStore: TablePlace = {
  async read(name) {
    const blob = await get<Blob>(name, database());
    return blob && new Uint8Array(await blob.arrayBuffer());
  },
  write: async (name, piece) => set(name, new Blob([piece]), database()),
  remove: async (name) => del(name, database()),
  list: async () =>
    (await entries<string, Blob>(database())).map(([name, { size }]) => [name, size]),
  async freeBytes() {
    // Only a secure page is told.
    const { quota = Infinity, usage = 0 } = isSecureContext
      ? await navigator.storage.estimate()
      : {};
    return quota - usage;
  },
};
