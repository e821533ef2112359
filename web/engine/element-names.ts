// The elements of a multiplication table, as sequences that read back as those elements.

import * as argument from "./arguments.ts";
import { QuarterturnError } from "./errors.ts";
import type { MainModule } from "./generated/model.js";
import { unwrap } from "./results.ts";
import type { SequenceOptions } from "./types.ts";

/** Comments, colons, line breaks and the like; and x3, which after a bracket would read as a repeat. */
const unfitToJoin = /[#/:]|[^ -~]|^x\d/i;

/** Each word lists the generators whose product it is. */
export function elementNames(
  api: MainModule,
  generators: readonly string[],
  words: readonly number[][],
  options: SequenceOptions | undefined,
): string[] {
  const notation = argument.notation(options);
  const convert = (alg: string, from: string, to: string) =>
    unwrap(api.convert(alg, { ...notation, dialect: from }, to));
  const { dialect } = argument.record(options);

  if (dialect === "colors" || dialect === "niss") {
    // Moving the centers changes what later colors mean, and moves on the inverse go to the very end.
    const factors = generators.map((each) => convert(each, dialect, "standard"));
    return joined(factors, words).map((name) => convert(name, "standard", dialect));
  }
  const written = dialect ?? "standard";
  const factors = generators
    .map((each) => each.trim())
    .map((each) => (unfitToJoin.test(each) ? convert(each, written, written) : each));
  return joined(factors, words);
}

function joined(factors: readonly string[], words: readonly number[][]): string[] {
  const products = words.map((word) => word.map((i) => factors[i] ?? ""));
  const lengthOf = (parts: string[]) => parts.reduce((sum, part) => sum + part.length + 1, -1);
  if (products.some((parts) => lengthOf(parts) > argument.longestText)) {
    throw new QuarterturnError(
      "limit",
      "The name of an element would be longer than the limit of 1 MB. Use shorter generators.",
    );
  }
  return products.map((parts) => parts.join(" "));
}
