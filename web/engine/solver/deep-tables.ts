import type { MainModule } from "../generated/solver.js";
import { unwrap } from "../results.ts";
import type { Steps } from "./protocol.ts";
import type { TableStore } from "./table-store.ts";

const budget = 100_000;
/** A saved copy begins with its version and its checksum, 8 bytes each. */
const headerBytes = 16;

/** Gets the deep tables from storage or else builds them. Several tasks may ask at once. */
export class DeepTables {
  #restoring: Promise<void> | undefined;
  #saving: Promise<void> | undefined;

  constructor(
    readonly api: MainModule,
    readonly store: TableStore | undefined,
  ) {}

  /** Takes a saved copy into use if there is one, and never builds them. */
  *restore(): Steps<undefined> {
    while (!this.api.buildStartupTables(budget)) yield;
    yield (this.#restoring ??= this.#readCopy().catch(() => undefined));
    return undefined;
  }

  *prepare(): Steps<undefined> {
    const { api } = this;
    yield* this.restore();
    const version = unwrap(api.openDeepTables());
    for (let percent = -1; !api.hasDeepTables();) {
      const fraction = api.buildDeepTables(budget);
      const isNews = Math.floor(fraction * 100) > percent;
      percent = Math.floor(fraction * 100);
      yield isNews ? { type: "tables", fraction } : undefined;
    }
    // Full or forbidden storage only means building them again next time.
    yield (this.#saving ??= this.#save(version).catch(() => undefined));
    return undefined;
  }

  async #readCopy(): Promise<void> {
    const saved = await this.store?.read();
    if (!saved) return;
    const version = unwrap(this.api.openDeepTables());
    const parts = this.api.deepTableBytes();
    if (saved.length !== parts.reduce((sum, part) => sum + part.length, headerBytes)) return;
    const header = new DataView(saved.buffer, saved.byteOffset);
    if (header.getBigUint64(0, true) !== BigInt(version)) return;
    let offset = headerBytes;
    for (const part of parts) part.set(saved.subarray(offset, (offset += part.length)));
    if (this.api.acceptDeepTables(header.getBigUint64(8, true))) this.#saving = Promise.resolve();
  }

  async #save(version: number): Promise<void> {
    if (!this.store) return;
    const header = new Uint8Array(
      BigUint64Array.of(BigInt(version), this.api.deepChecksum()).buffer,
    );
    // Copied, because memory that grows during the write would empty the views.
    await this.store.write([header, ...this.api.deepTableBytes().map((part) => part.slice())]);
  }
}
