// The generators of a group, as people list them.

import * as argument from "./arguments.ts";
import { QuarterturnError } from "./errors.ts";
import type { Generators } from "./group-types.ts";

const mostGenerators = 100;
const inAngleBrackets = /^\s*[<⟨\u2329\u3008‹＜]([^]*)[>⟩\u232A\u3009›＞]\s*$/;

/** Splits at line breaks, semicolons, and commas outside brackets. */
function split(text: string): string[] {
  let depth = 0;
  const marked = text.replace(/[()[\],;，；]/g, (mark) => {
    depth += Number("([".includes(mark)) - Number(")]".includes(mark));
    return depth === 0 && ",;，；".includes(mark) ? "\n" : mark;
  });
  return marked.split("\n").filter((each) => each.trim());
}

/** To a cuber ⟨RU⟩ has two generators, and to a mathematician one. */
function listedIn(inside: string): string[] {
  const moves = inside.match(/[URFDLBMES]w?2?'?/gi) ?? [];
  if (moves.length < 2 || inside.replace(/\s/g, "") !== moves.join("") || /\n/.test(inside))
    return split(inside);
  const [apart, together] = [moves.slice(0, 6).join(", "), moves.slice(0, 6).join(" ")];
  throw new QuarterturnError(
    "ambiguous",
    `This is ambiguous. Write <${apart}> for several generators, or <(${together})> for one.`,
  );
}

export function generatorsOf(given: Generators): string[] {
  const isText = typeof given === "string";
  const generators = (isText ? [given] : argument.list(given, "The generators")).flatMap((each) => {
    const text = argument.text(each, "A generator");
    const inside = inAngleBrackets.exec(text)?.[1];
    if (inside !== undefined) return listedIn(inside);
    return isText ? split(text) : [text];
  });
  if (generators.length > mostGenerators) {
    throw new QuarterturnError(
      "limit",
      `There are ${generators.length} generators, past the limit of ${mostGenerators}.`,
    );
  }
  return generators;
}
