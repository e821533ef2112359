/** Adds up the time of one task's own work, and so leaves out its waits for the others. */
export class Stopwatch {
  #elapsedMs = 0;

  get elapsedMs(): number {
    return this.#elapsedMs;
  }

  time<T>(work: () => T): T {
    const start = performance.now();
    const result = work();
    this.#elapsedMs += performance.now() - start;
    return result;
  }
}
