import type { ScriptText } from "../../picture/script.ts";
import type { Text } from "../locales/text.ts";

function sizeOf(t: Text, puzzle: string | null): string {
  const size = /^([2-7])x\1x\1$/.exec(puzzle ?? "3x3x3")?.[1];
  if (!size) throw new Error(t("link.notACube", { puzzle: JSON.stringify(puzzle?.slice(0, 24)) }));
  return size;
}

/** alg.cubing.net writes a space as _ and a prime as -, and the characters themselves as codes. */
const algCubingCodes: Record<string, string> = {
  _: " ",
  "-": "'",
  "&#45;": "-",
  "&#95;": "_",
  "&#2b;": "+",
};
const decoded = (text: string | null) =>
  (text ?? "").replace(/[_-]|&#(45|95|2b);/g, (code) => algCubingCodes[code] ?? code);

/** What a link to Twizzle or alg.cubing.net shows; undefined for any other site. */
export function foreignScript(
  t: Text,
  { hostname, searchParams: query }: URL,
): ScriptText | undefined {
  if (/(^|\.)twizzle\.net$/.test(hostname)) {
    return {
      size: sizeOf(t, query.get("puzzle")),
      setup: query.get("setup-alg") ?? "",
      alg: query.get("alg") ?? "",
      anchor: query.get("setup-anchor") ?? "",
    };
  }
  if (hostname !== "alg.cubing.net") return undefined;
  return {
    size: sizeOf(t, query.get("puzzle")),
    setup: decoded(query.get("setup")),
    alg: decoded(query.get("alg")),
    anchor: ["alg", "reconstruction-end-with-setup"].includes(query.get("type") ?? "")
      ? "end"
      : "start",
  };
}
