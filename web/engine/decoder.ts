/** So many letters with a NUL on the same side are UTF-16, and not noise on a line. */
const lettersForUtf16 = 4;
/** So many pairs of bytes that go against that rule it out. */
const pairsAgainstUtf16 = 3;
const mostBytesToSniff = 4096;

const isVisible = (byte: number) => byte > 0x20;
const isText = (byte: number) => byte >= 0x20 || byte === 0x0a || byte === 0x0d;

/** Nothing while the bytes so far leave a doubt. */
function encodingOf(bytes: Uint8Array, isLast: boolean): string | undefined {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  if (first && second) return "utf-8";

  const pairs = { "utf-16le": 0, "utf-16be": 0, "utf-8": 0 };
  for (let at = 0, seen = 0; at + 1 < Math.min(bytes.length, mostBytesToSniff); at += 2) {
    const [a = 0, b = 0] = bytes.subarray(at, at + 2);
    if (isVisible(a) && b === 0) pairs["utf-16le"] += 1;
    else if (a === 0 && isVisible(b)) pairs["utf-16be"] += 1;
    else if (isText(a) && isText(b)) pairs["utf-8"] += 1;
    else continue;
    seen += 1;
    const likelier = pairs["utf-16le"] >= pairs["utf-16be"] ? "utf-16le" : "utf-16be";
    if (seen - pairs[likelier] >= pairsAgainstUtf16) return "utf-8";
    if (pairs[likelier] >= lettersForUtf16) return likelier;
  }
  if (!isLast) return bytes.length < mostBytesToSniff ? undefined : "utf-8";
  // A very short file must be UTF-16 throughout.
  const [only, other] = Object.entries(pairs).filter(([, count]) => count > 0);
  return only && !other && bytes.length % 2 === 0 ? only[0] : "utf-8";
}

/**
 * Turns a file into text, piece by piece, however it was saved: UTF-8, UTF-16 or Windows-1252.
 * NULs, which serial ports send, are left out.
 */
export class FileDecoder {
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  #waiting = new Uint8Array();

  decode(bytes: Uint8Array, isLast: boolean): string {
    if (!this.#decoder) {
      if (this.#waiting.length > 0) bytes = Uint8Array.from([...this.#waiting, ...bytes]);
      const encoding = encodingOf(bytes, isLast);
      if (!encoding) {
        this.#waiting = Uint8Array.from(bytes);
        return "";
      }
      this.#decoder = new TextDecoder(encoding, { fatal: encoding === "utf-8" });
    }
    if (this.#decoder.encoding.startsWith("utf-16"))
      return this.#decoder.decode(bytes, { stream: !isLast }).replaceAll("\0", "");
    if (bytes.includes(0)) bytes = bytes.filter((byte) => byte !== 0);
    try {
      return this.#decoder.decode(bytes, { stream: !isLast });
    } catch {
      this.#decoder = new TextDecoder("windows-1252");
      return this.#decoder.decode(bytes);
    }
  }
}
