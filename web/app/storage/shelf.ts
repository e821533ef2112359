import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import { type Format, seal, unseal } from "./format.ts";
import type { Report } from "./slot.ts";

type Changes<T> = Iterable<readonly [key: string, value: T | undefined]>;

/** Values that are large or many, each under its own key in IndexedDB. Nothing here rejects. */
export class Shelf<T> {
  readonly #database: UseStore;

  constructor(
    readonly format: Format<T>,
    readonly report: Report,
  ) {
    this.#database = createStore(`quarterturn.${format.name}`, "records");
  }

  /** Those whose keys begin with `prefix`. Records that cannot be understood are passed over, and left as they are. */
  async read(prefix = ""): Promise<Map<string, T>> {
    try {
      return await this.#database("readonly", (records) => this.#readFrom(records, prefix));
    } catch {
      this.report("unavailable");
      return new Map();
    }
  }

  /** Stores each value, and deletes the keys that have none. Says whether that worked. */
  write(changes: Changes<T>): Promise<boolean> {
    return this.#change((records) => this.#writeTo(records, changes));
  }

  /** Reads and writes in one go, so that no other tab's change can come in between. */
  rewrite(prefix: string, changesTo: (found: Map<string, T>) => Changes<T>): Promise<boolean> {
    return this.#change(async (records) =>
      this.#writeTo(records, changesTo(await this.#readFrom(records, prefix))),
    );
  }

  async #change(work: (records: IDBObjectStore) => Promise<unknown>): Promise<boolean> {
    try {
      await this.#database("readwrite", work);
      return true;
    } catch {
      this.report("unavailable");
      return false;
    }
  }

  async #readFrom(records: IDBObjectStore, prefix: string): Promise<Map<string, T>> {
    const range = prefix ? IDBKeyRange.bound(prefix, `${prefix}\uffff`) : undefined;
    const [keys, values] = await Promise.all([
      promisifyRequest(records.getAllKeys(range) as IDBRequest<string[]>),
      promisifyRequest<unknown[]>(records.getAll(range)),
    ]);
    const found = new Map<string, T>();
    keys.forEach((key, i) => {
      const content = unseal(this.format, values[i]);
      if (typeof content === "object") found.set(key, content.data);
      else this.report(content);
    });
    return found;
  }

  #writeTo(records: IDBObjectStore, changes: Changes<T>): Promise<unknown> {
    for (const [key, value] of changes) {
      if (value === undefined) records.delete(key);
      else records.put(seal(this.format, value), key);
    }
    // Left to itself it would wait to hear from the page again, which a reload prevents.
    records.transaction.commit();
    return promisifyRequest(records.transaction);
  }
}
