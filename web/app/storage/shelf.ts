import { createStore, entries, promisifyRequest, type UseStore } from "idb-keyval";
import { type Format, seal, unseal } from "./format.ts";
import type { Report } from "./slot.ts";

/** Values that are large or many, each under its own key in IndexedDB. Nothing here rejects. */
export class Shelf<T> {
  readonly #database: UseStore;

  constructor(
    readonly format: Format<T>,
    readonly report: Report,
  ) {
    this.#database = createStore(`quarterturn.${format.name}`, "records");
  }

  /** Records that cannot be understood are passed over, and left as they are. */
  async read(): Promise<Map<string, T>> {
    const found = new Map<string, T>();
    try {
      for (const [key, sealed] of await entries<string, unknown>(this.#database)) {
        const content = unseal(this.format, sealed);
        if (typeof content === "object") found.set(key, content.data);
        else this.report(content);
      }
    } catch {
      this.report("unavailable");
    }
    return found;
  }

  /** Stores each value, and deletes the keys that have none. Says whether that worked. */
  async write(changes: Iterable<readonly [key: string, value: T | undefined]>): Promise<boolean> {
    try {
      await this.#database("readwrite", (records) => {
        for (const [key, value] of changes) {
          if (value === undefined) records.delete(key);
          else records.put(seal(this.format, value), key);
        }
        // Left to itself it would wait to hear from the page again, which a reload prevents.
        records.transaction.commit();
        return promisifyRequest(records.transaction);
      });
      return true;
    } catch {
      this.report("unavailable");
      return false;
    }
  }
}
