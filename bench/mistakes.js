/** A seeded source of whole numbers below a bound. @param {number} seed */
export function seeded(seed) {
  return (/** @type {number} */ bound) =>
    Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);
}

/** @param {string[]} items @param {number} a @param {number} b */
const exchanged = (items, a, b) => items.with(a, items[b] ?? "").with(b, items[a] ?? "");

/**
 * Ways to enter a cube wrongly.
 * @type {Record<string, (stickers: string[], random: ReturnType<typeof seeded>) => string[]>}
 */
export const mistakes = {
  "miscolored sticker": (stickers, random) =>
    stickers.with(random(stickers.length), "WRGYOB".charAt(random(6))),
  "exchanged pair": (stickers, random) =>
    exchanged(stickers, random(stickers.length), random(stickers.length)),
  "turned face": (stickers, random) => {
    const area = stickers.length / 6;
    const size = Math.sqrt(area);
    const start = random(6) * area;
    let face = stickers.slice(start, start + area);
    for (let turns = 1 + random(3); turns > 0; turns--)
      face = face.map(
        (_, i, old) => old[(size - 1 - (i % size)) * size + Math.floor(i / size)] ?? "",
      );
    return stickers.toSpliced(start, area, ...face);
  },
  "exchanged faces": (stickers, random) => {
    const faces = stickers.join("").match(new RegExp(`.{${stickers.length / 6}}`, "g")) ?? [];
    return exchanged([...faces], random(6), random(6))
      .join("")
      .split("");
  },
};

/**
 * Another color for one sticker, on a face's rim or inside it.
 * @param {string[]} stickers @param {ReturnType<typeof seeded>} random @param {boolean} isOnRim
 */
function miscolored(stickers, random, isOnRim) {
  const size = Math.sqrt(stickers.length / 6);
  const isOuter = (/** @type {number} */ line) => line % size === 0 || line % size === size - 1;
  const spots = [...stickers.keys()].filter(
    (spot) => (isOuter(spot) || isOuter(Math.floor(spot / size))) === isOnRim,
  );
  return stickers.with(spots[random(spots.length)] ?? 0, "WRGYOB".charAt(random(6)));
}

/**
 * On a big cube a miscolored center is a kind of its own: nothing tells it from four others.
 * @type {typeof mistakes}
 */
export const bigMistakes = {
  "miscolored edge or corner": (stickers, random) => miscolored(stickers, random, true),
  "miscolored center": (stickers, random) => miscolored(stickers, random, false),
  ...Object.fromEntries(Object.entries(mistakes).filter(([kind]) => kind !== "miscolored sticker")),
};
