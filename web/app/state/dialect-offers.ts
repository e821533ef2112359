// Which other dialects a text may be written in.

import { attempt, type Dialect, dialects, isCube, type Quarterturn } from "../../engine/toolkit.ts";

/** Where a text is readable already, only these are likely enough to be worth a word. */
const isLikely: Record<Dialect, (text: string, size: number) => boolean> = {
  standard: () => true,
  "lowercase-slice": (_, size) => size > 3,
  "lowercase-inverse": (text) => /^[a-z\d\s()]*$/i.test(text) && /[urfdlb]{3}/i.test(text),
  niss: () => true,
  colors: () => false,
};

export function dialectOffers(
  qt: Quarterturn,
  text: string,
  size: number,
  chosen: Dialect,
): Dialect[] {
  const effectIn = (dialect: Dialect) => {
    const cube = attempt(() => qt.cube(size).apply(text, { dialect }));
    return isCube(cube) ? cube.stickers.join() : undefined;
  };
  const meant = effectIn(chosen);
  const seen = new Set([meant, undefined]);
  return dialects.flatMap((dialect) => {
    if (dialect === chosen) return [];
    const isPlausible =
      isLikely[dialect](text, size) || (meant === undefined && dialect !== "lowercase-slice");
    const effect = isPlausible ? effectIn(dialect) : undefined;
    if (seen.has(effect)) return [];
    seen.add(effect);
    return dialect;
  });
}
