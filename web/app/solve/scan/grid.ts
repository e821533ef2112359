// Finding a cube's face in a picture, and reading its stickers.

/** A square of a picture, in pixels. */
export interface Grid {
  x: number;
  y: number;
  side: number;
}

type Picture = Pick<ImageData, "data" | "width" | "height">;

/** The mean of a value over any rectangle, in constant time. */
function averager({ width, height }: Picture, valueAt: (x: number, y: number) => number) {
  const sums = new Float64Array((width + 1) * (height + 1));
  const at = (x: number, y: number) => sums[y * (width + 1) + x] ?? 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      sums[(y + 1) * (width + 1) + x + 1] = valueAt(x, y) + at(x, y + 1) + at(x + 1, y) - at(x, y);
  }
  const within = (value: number, most: number) => Math.max(0, Math.min(most, Math.round(value)));
  return (left: number, top: number, right: number, bottom: number) => {
    const x0 = within(left, width);
    const y0 = within(top, height);
    const x1 = within(right, width);
    const y1 = within(bottom, height);
    return (at(x1, y1) - at(x0, y1) - at(x1, y0) + at(x0, y0)) / Math.max(1, (x1 - x0) * (y1 - y0));
  };
}

/** Where a face may be. It spans a quarter of the picture at least, and four pixels a cell. */
function* squaresIn({ width, height }: Picture, size: number): Generator<Grid> {
  const shorter = Math.min(width, height);
  for (let side = Math.max(0.25 * shorter, 4 * size); side <= shorter; side *= 1.04) {
    const step = Math.max(1, side / size / 16);
    for (let y = 0; y + side <= height; y += step) {
      for (let x = 0; x + side <= width; x += step) yield { x, y, side };
    }
  }
}

/** The `count` grids with the highest scores, the best first. */
function bestOf(grids: Iterable<Grid>, count: number, scoreOf: (grid: Grid) => number): Grid[] {
  let kept: { grid: Grid; score: number }[] = [];
  let cutoff = -Infinity;
  const best = () => kept.sort((a, b) => b.score - a.score).slice(0, count);
  for (const grid of grids) {
    const score = scoreOf(grid);
    if (score > cutoff) kept.push({ grid, score });
    if (kept.length < 2 * count) continue;
    kept = best();
    cutoff = kept.at(-1)?.score ?? cutoff;
  }
  return best().map(({ grid }) => grid);
}

/**
 * The square whose cells are each plain inside and have an edge on all four sides. That holds for
 * any colors, with stickers or without. The picture should be about 120 pixels high.
 *
 * A big cube's outer layers are thicker than the others. Its grid follows the inner lines, and may
 * end short of the outline.
 */
export function guessGrid(picture: Picture, size: number): Grid {
  const { data, width, height } = picture;
  // Square roots, so that an edge in a dark picture counts about as much as one in a bright one.
  const contrast = (x: number, y: number, step: number) => {
    const at = 4 * (y * width + x);
    return Math.max(
      ...[0, 1, 2].map((i) =>
        Math.abs(
          Math.sqrt(data[at + i] ?? 0) - Math.sqrt(data[at + i + 4 * step] ?? data[at + i] ?? 0),
        ),
      ),
    );
  };
  const across = averager(picture, (x, y) => (x + 1 < width ? contrast(x, y, 1) : 0));
  const down = averager(picture, (x, y) => contrast(x, y, width));

  const isBig = size > 3;
  const allCells = Array.from({ length: size * size }, (_, i) => i);
  const diagonal = allCells.filter((i) => i % (size + 1) === 0);

  const scoreOf = ({ x, y, side }: Grid, cells: readonly number[]) => {
    const cell = side / size;
    const [band, margin] = [0.13 * cell, 0.22 * cell];
    let score = 0;
    for (const i of cells) {
      const column = i % size;
      const row = Math.floor(i / size);
      const left = x + column * cell;
      const top = y + row * cell;
      const x0 = left + margin;
      const y0 = top + margin;
      const x1 = left + cell - margin;
      const y1 = top + cell - margin;
      const weakest = Math.min(
        isBig && column === 0 ? Infinity : across(left - 1, y0, left + band, y1),
        isBig && column === size - 1
          ? Infinity
          : across(left + cell - band - 1, y0, left + cell, y1),
        isBig && row === 0 ? Infinity : down(x0, top - 1, x1, top + band),
        isBig && row === size - 1 ? Infinity : down(x0, top + cell - band - 1, x1, top + cell),
      );
      score +=
        Math.sqrt(weakest * band) -
        1.5 * Math.sqrt(band * (across(x0, y0, x1, y1) + down(x0, y0, x1, y1)));
    }
    return score;
  };

  const squares = squaresIn(picture, size);
  // Scoring all of a big cube's cells everywhere would take seconds, so its diagonal goes first.
  const finalists = isBig ? bestOf(squares, 2000, (grid) => scoreOf(grid, diagonal)) : squares;
  return bestOf(finalists, 1, (grid) => scoreOf(grid, allCells))[0] ?? centeredGrid(width, height);
}

export function centeredGrid(width: number, height: number): Grid {
  const side = 0.64 * Math.min(width, height);
  return { x: (width - side) / 2, y: (height - side) / 2, side };
}

// Where a cell is sampled, in fractions of its side.
const middleOfCell = Array.from({ length: 11 }, (_, i) => 0.25 + i / 20);
const wholeCell = Array.from({ length: 37 }, (_, i) => 0.05 + i / 40);

const byChannel = (pixels: number[][], summarize: (values: number[]) => number) =>
  [0, 1, 2].map((channel) => summarize(pixels.map((pixel) => pixel[channel] ?? 0)));
const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A color with no channel below this is overexposed. */
const blownOut = 240;
/** A pixel with a channel below this is no part of an overexposed sticker. */
const pale = 128;

/**
 * An overexposed sticker is white in the middle whatever its color. Its rim is blurred into the
 * dark around it, and so keeps a tint.
 */
function tintedByRim(middle: number[], pixels: number[][]): number[] {
  const sticker = pixels.filter((pixel) => Math.min(...pixel) >= pale);
  if (sticker.length === 0) return middle;
  const tint = byChannel(sticker, mean);
  return tint.map((part) => Math.max(...middle) - (Math.max(...tint) - part));
}

/** Each cell's color, row by row: the median of its middle, which glare and logos do not move. */
export function readCells(
  { data, width, height }: Picture,
  { x, y, side }: Grid,
  size: number,
): number[][] {
  const pixel = (start: number, cell: number, offset: number, most: number) =>
    Math.max(0, Math.min(most - 1, Math.floor(start + ((cell + offset) * side) / size)));
  const pixelsOf = (cell: number, offsets: number[]) =>
    offsets.flatMap((v) =>
      offsets.map((u) => {
        const row = pixel(y, Math.floor(cell / size), v, height);
        const at = 4 * (row * width + pixel(x, cell % size, u, width));
        return [0, 1, 2].map((channel) => data[at + channel] ?? 0);
      }),
    );
  return Array.from({ length: size * size }, (_, cell) => {
    const middle = byChannel(pixelsOf(cell, middleOfCell), median);
    // A small cube's laws settle most such stickers, but wings and centers can lie in any order.
    const needsTint = size > 3 && Math.min(...middle) >= blownOut;
    return needsTint ? tintedByRim(middle, pixelsOf(cell, wholeCell)) : middle;
  });
}
