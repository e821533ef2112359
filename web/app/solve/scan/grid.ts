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
    const [x0, y0, x1, y1] = [
      within(left, width),
      within(top, height),
      within(right, width),
      within(bottom, height),
    ];
    return (at(x1, y1) - at(x0, y1) - at(x1, y0) + at(x0, y0)) / Math.max(1, (x1 - x0) * (y1 - y0));
  };
}

/**
 * The square whose cells are each plain inside and have an edge on all four sides. That holds for
 * any colors, with stickers or without. The picture should be about 120 pixels high.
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

  const scoreOf = ({ x, y, side }: Grid) => {
    const cell = side / size;
    const [band, margin] = [0.13 * cell, 0.22 * cell];
    let score = 0;
    for (let i = 0; i < size * size; i++) {
      const [left, top] = [x + (i % size) * cell, y + Math.floor(i / size) * cell];
      const [x0, y0, x1, y1] = [
        left + margin,
        top + margin,
        left + cell - margin,
        top + cell - margin,
      ];
      const weakest = Math.min(
        across(left - 1, y0, left + band, y1),
        across(left + cell - band - 1, y0, left + cell, y1),
        down(x0, top - 1, x1, top + band),
        down(x0, top + cell - band - 1, x1, top + cell),
      );
      score +=
        Math.sqrt(weakest * band) -
        1.5 * Math.sqrt(band * (across(x0, y0, x1, y1) + down(x0, y0, x1, y1)));
    }
    return score;
  };

  const shorter = Math.min(width, height);
  let best = { grid: centeredGrid(width, height), score: -Infinity };
  for (let side = 0.25 * shorter; side <= shorter; side *= 1.04) {
    const step = Math.max(1, side / size / 16);
    for (let y = 0; y + side <= height; y += step) {
      for (let x = 0; x + side <= width; x += step) {
        const score = scoreOf({ x, y, side });
        if (score > best.score) best = { grid: { x, y, side }, score };
      }
    }
  }
  return best.grid;
}

export function centeredGrid(width: number, height: number): Grid {
  const side = 0.64 * Math.min(width, height);
  return { x: (width - side) / 2, y: (height - side) / 2, side };
}

/** Each cell's color, row by row: the median of its middle, which glare and logos do not move. */
export function readCells(
  { data, width, height }: Picture,
  { x, y, side }: Grid,
  size: number,
): number[][] {
  const offsets = Array.from({ length: 11 }, (_, i) => 0.25 + i / 20);
  const pixel = (start: number, cell: number, offset: number, most: number) =>
    Math.max(0, Math.min(most - 1, Math.floor(start + ((cell + offset) * side) / size)));
  return Array.from({ length: size * size }, (_, i) => {
    const places = offsets.flatMap((v) =>
      offsets.map(
        (u) =>
          4 * (pixel(y, Math.floor(i / size), v, height) * width + pixel(x, i % size, u, width)),
      ),
    );
    return [0, 1, 2].map(
      (channel) =>
        places.map((at) => data[at + channel] ?? 0).sort((a, b) => a - b)[places.length >> 1] ?? 0,
    );
  });
}
