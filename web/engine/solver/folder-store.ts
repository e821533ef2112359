import type { TablePlace } from "./table-place.ts";

const ending = "-tables.bin";
const fileOf = (name: string) => name + ending;
/** An unfinished copy is named after the process that writes it. */
const unfinishedName = /^[\da-z-]+-tables\.bin\.(\d+)\.[\da-f-]{36}$/;
/** No save takes this long, even if the number of its process is in use. */
const abandonedAfterMs = 10 * 60_000;

/** Keeps tables in a folder, which other processes may use at the same time. */
export class FolderStore implements TablePlace {
  readonly #node: NodeJS.Process;
  readonly #folder: string;

  constructor(node: NodeJS.Process, folder: string) {
    this.#node = node;
    this.#folder = folder;
  }

  read(name: string): Promise<Uint8Array<ArrayBuffer>> {
    this.#removeUnfinished((writer, ageMs) => ageMs > abandonedAfterMs || this.#hasEnded(writer));
    return this.#node.getBuiltinModule("node:fs/promises").readFile(this.#pathOf(fileOf(name)));
  }

  async write(name: string, piece: Uint8Array): Promise<void> {
    const files = this.#node.getBuiltinModule("node:fs/promises");
    // Renamed when whole, so that no other process ever reads half of it.
    const unfinished = this.#pathOf(`${fileOf(name)}.${this.#node.pid}.${crypto.randomUUID()}`);
    await files.mkdir(this.#folder, { recursive: true });
    try {
      await files.writeFile(unfinished, piece);
      await files.rename(unfinished, this.#pathOf(fileOf(name)));
    } finally {
      await files.rm(unfinished, { force: true });
    }
  }

  remove(name: string): Promise<void> {
    return this.#node
      .getBuiltinModule("node:fs/promises")
      .rm(this.#pathOf(fileOf(name)), { force: true });
  }

  async list(): Promise<[string, number][]> {
    const files = this.#node.getBuiltinModule("node:fs/promises");
    const names = (await files.readdir(this.#folder)).filter((file) => file.endsWith(ending));
    return Promise.all(
      names.map(async (file) => [
        file.slice(0, -ending.length),
        (await files.stat(this.#pathOf(file))).size,
      ]),
    );
  }

  async freeBytes(): Promise<number> {
    const files = this.#node.getBuiltinModule("node:fs/promises");
    await files.mkdir(this.#folder, { recursive: true });
    const { bavail: freeBlocks, bsize: blockBytes } = await files.statfs(this.#folder);
    return freeBlocks * blockBytes;
  }

  /** For a process that is about to end. What a killed one leaves, the next `read` removes. */
  abandonWrites(): void {
    this.#removeUnfinished((writer) => writer === this.#node.pid);
  }

  #pathOf(name: string): string {
    return this.#node.getBuiltinModule("node:path").join(this.#folder, name);
  }

  #hasEnded(pid: number): boolean {
    try {
      // Signal 0 only asks.
      return !this.#node.kill(pid, 0);
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === "ESRCH";
    }
  }

  #removeUnfinished(isAbandoned: (writer: number, ageMs: number) => boolean): void {
    const files = this.#node.getBuiltinModule("node:fs");
    try {
      for (const name of files.readdirSync(this.#folder)) {
        const match = unfinishedName.exec(name);
        if (!match) continue;
        const ageMs = Date.now() - files.statSync(this.#pathOf(name)).mtimeMs;
        if (isAbandoned(Number(match[1]), ageMs)) files.rmSync(this.#pathOf(name), { force: true });
      }
    } catch {
      // A folder that is missing or read-only only stays as it is.
    }
  }
}
