function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return "utf-8";
}

/** Turns a file into text, piece by piece, however it was saved: UTF-8, UTF-16 or Windows-1252. */
export class FileDecoder {
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  #waiting = new Uint8Array();

  decode(bytes: Uint8Array, isLast: boolean): string {
    if (!this.#decoder) {
      if (this.#waiting.length > 0) bytes = Uint8Array.from([...this.#waiting, ...bytes]);
      if (bytes.length < 2 && !isLast) {
        this.#waiting = bytes.slice();
        return "";
      }
      const encoding = bytes.length < 2 ? "utf-8" : encodingOf(bytes);
      this.#decoder = new TextDecoder(encoding, { fatal: encoding === "utf-8" });
    }
    try {
      return this.#decoder.decode(bytes, { stream: !isLast });
    } catch {
      this.#decoder = new TextDecoder("windows-1252");
      return this.#decoder.decode(bytes);
    }
  }
}
