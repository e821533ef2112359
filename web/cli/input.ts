import { createReadStream } from "node:fs";
import { failure, isTooLong, longestText } from "../engine/toolkit.ts";
import { say } from "./english.ts";
import { isHangUp } from "./hang-up.ts";
import { warn } from "./output.ts";

export const isStandardInput = (file?: string): file is undefined | "-" =>
  file === undefined || file === "-";
export const nameOf = (file?: string) => (isStandardInput(file) ? "<stdin>" : file);

export async function* bytesOf(file?: string): AsyncGenerator<Uint8Array> {
  try {
    yield* (
      isStandardInput(file) ? process.stdin : createReadStream(file)
    ) as AsyncIterable<Uint8Array>;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (isHangUp(code, isStandardInput(file) ? process.stdin.fd : file)) return;
    const cause =
      code === "ENOENT" ? "there is no such file" : code === "EISDIR" ? "it is a folder" : message;
    throw new Unreadable(`${nameOf(file)} cannot be read: ${cause}.`);
  }
}

export class Unreadable extends Error {}

export const encodings = ["utf-8", "utf-16le", "utf-16be", "windows-1252"];
/** Of all that is read, unless it has a byte-order mark. */
export const input: { encoding?: string | undefined } = {};

export interface TextOptions {
  /** Says from its first bytes what a file is in, if neither a mark nor the user does. */
  encodingOf?: (start: Uint8Array) => string;
  /** Serial ports and old editors add some. They are then only told of. */
  hasStrayNuls?: boolean;
}

/**
 * Leaving out NULs reads UTF-16 rightly only if it is plain ASCII, where they are every other byte.
 * Else "R′" would become "R2 ". This says whether the text so far is at that risk.
 */
function watchForStrayNuls(): (piece: string) => boolean {
  let [hasNul, alternates, last] = [false, true, ""];
  return (piece) => {
    hasNul ||= piece.includes("\0");
    alternates &&= !/\0\0|[^\0]{2}/.test(last + piece);
    last = piece.at(-1) ?? last;
    return hasNul && !alternates;
  };
}

/** The text of a file, in pieces as they arrive, and without NULs. */
async function* piecesOf(
  file?: string,
  { encodingOf, hasStrayNuls }: TextOptions = {},
): AsyncGenerator<string> {
  const { DecodeStream } = await import("encoding-sniffer");
  let decoder: InstanceType<typeof DecodeStream> | undefined;
  const mayBeUtf16 = watchForStrayNuls();
  let hasWarned = false;
  const warnOnce = (warning: string) => {
    if (!hasWarned) warn(warning, nameOf(file));
    hasWarned = true;
  };
  const cleaned = (piece: string) => {
    if (input.encoding === undefined && mayBeUtf16(piece)) {
      const advice = "Name the encoding, as with --encoding utf-16le.";
      if (!hasStrayNuls)
        throw new Unreadable(`${nameOf(file)} cannot be read: it has NULs. ${advice}`);
      warnOnce(`NULs are left out, which garbles UTF-16. ${advice}`);
    }
    if (piece.includes("\uFFFD"))
      warnOnce("Some bytes are no text. Name the encoding, as with --encoding windows-1252.");
    return piece.replaceAll("\0", "");
  };
  // A pipeline would read ahead, and so wait for a terminal that has nothing more to say.
  for await (const bytes of bytesOf(file)) {
    // It holds back so many bytes, which are enough for UTF-16's mark.
    decoder ??= new DecodeStream({
      userEncoding: input.encoding ?? encodingOf?.(bytes) ?? "utf-8",
      maxBytes: 2,
    });
    decoder.write(bytes);
    yield cleaned((decoder.read() as string | null) ?? "");
  }
  for await (const rest of decoder?.end() ?? []) yield cleaned(rest as string);
}

export async function textOf(file?: string, options?: TextOptions): Promise<string> {
  let text = "";
  let bytes = 0;
  for await (const piece of piecesOf(file, options)) {
    text += piece;
    bytes += Buffer.byteLength(piece);
    if (bytes > longestText) throw failure("limit", say("cli.inputTooLong"));
  }
  return text;
}

/** An argument itself or, for none or "-", standard input. */
export function argumentOrInput(argument?: string): Promise<string> {
  return isStandardInput(argument) ? textOf() : Promise.resolve(argument);
}

/** The texts of some arguments, by their names in messages. One may be "-", for standard input. */
export async function withInput<Name extends string>(
  texts: Record<Name, string | undefined>,
): Promise<Record<Name, string | undefined>> {
  const [name, second] = Object.keys(texts).filter((each) => texts[each as Name] === "-");
  if (name === undefined) return texts;
  if (second !== undefined) throw sharedInput(name, second);
  return { ...texts, [name]: await textOf() };
}

export const sharedInput = (first: string, second: string) =>
  failure("bad-argument", say("cli.sharedInput", { first, second }));

/**
 * Whole lines, as many as have arrived. One that is too long is cut just past the limit, so that
 * its reader refuses it and memory stays bounded.
 */
export async function* batchesOfLines(
  file?: string,
  options?: TextOptions,
): AsyncGenerator<string[]> {
  let partial = "";
  let followsReturn = false;
  for await (const piece of piecesOf(file, options)) {
    if (piece === "") continue;
    const lines = (followsReturn ? piece.replace(/^\n/, "") : piece).split(/\r\n?|\n/);
    followsReturn = piece.endsWith("\r");
    lines[0] = partial.length > longestText ? partial : partial + (lines[0] ?? "");
    partial = lines.pop() ?? "";
    if (lines.length > 0) yield lines;
  }
  if (partial !== "") yield [partial];
}

export interface Entry<T = string> {
  /** Where it came from, for messages. */
  place: string;
  value: T;
}

/** The lines that are neither blank nor a comment. One that was cut may only seem blank. */
export async function* entriesOf(file?: string, options?: TextOptions): AsyncGenerator<Entry> {
  let number = 0;
  for await (const lines of batchesOfLines(file, options)) {
    for (const line of lines) {
      number += 1;
      if (isTooLong(line) || !/^[\s\u200b]*(#|$)/.test(line))
        yield { place: `${nameOf(file)}:${number}`, value: line };
    }
  }
}
