const shades = [
  [225, 220, 210],
  [185, 35, 40],
  [40, 160, 70],
  [220, 205, 45],
  [230, 115, 30],
  [30, 80, 185],
];

/**
 * A made-up photo of one face among clutter, and the shade of each of its stickers. As on real big
 * cubes, the outer layers are thicker than the others.
 */
export function photoOfFace(size, random, { isStickerless = false } = {}) {
  const between = (low, high) => low + ((high - low) * random(1001)) / 1000;
  const [width, height] = [160, 120];
  const side = between(55, 105);
  const middle = [width, height].map((room) => between(side / 2 + 4, room - side / 2 - 4));
  const [tilt, taper] = [between(-0.04, 0.04), between(-0.05, 0.05)];
  const rim = between(1, 1 + (size - 2) / 10);
  const light = between(0.35, 1.2);
  const stickers = Array.from({ length: size * size }, () =>
    shades[random(6)].map((part) => Math.min(255, part * light)),
  );
  const clutter = Array.from({ length: 60 }, () => ({
    at: [between(-20, width), between(-20, height)],
    extent: [between(4, 45), between(4, 45)],
    color: shades[random(6)].map((part) => (part * light + 100) * 0.4),
  }));

  /** The layer at a distance across the face, from 0 to 1, and how many cells its border is away. */
  function layerAt(distance) {
    const cells = distance * (size - 2 + 2 * rim);
    const layer = Math.max(0, Math.min(size - 1, Math.floor(cells - rim + 1)));
    const start = layer === 0 ? 0 : layer - 1 + rim;
    const end = layer + rim + (layer === size - 1 ? rim - 1 : 0);
    return { layer, border: Math.min(cells - start, end - cells) };
  }

  function colorAt(x, y) {
    const [right, down] = [(x - middle[0]) / side, (y - middle[1]) / side];
    const scale = 1 + taper * down;
    const column = layerAt(0.5 + (right + tilt * down) * scale);
    const row = layerAt(0.5 + (down - tilt * right) * scale);
    const border = Math.min(column.border, row.border);
    const sticker = stickers[row.layer * size + column.layer];
    if (border > (isStickerless ? 0.04 : 0.09)) return sticker;
    if (border > 0) return isStickerless ? sticker.map((part) => part / 2) : [15, 15, 15];
    const covers = ({ at, extent }) =>
      x > at[0] && x < at[0] + extent[0] && y > at[1] && y < at[1] + extent[1];
    return clutter.find(covers)?.color ?? [60, 50, 40];
  }

  const data = new Uint8ClampedArray(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const samples = [0, 1, 2, 3].map((i) => colorAt(x + (i + 0.5) / 4, y + ((i * 2) % 5) / 4));
    for (const channel of [0, 1, 2]) {
      const sum = samples.reduce((total, color) => total + color[channel], 0);
      data[4 * pixel + channel] = sum / samples.length + between(-2, 2);
    }
  }
  return { picture: { data, width, height }, stickers };
}
