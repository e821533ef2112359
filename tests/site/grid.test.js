import { expect, test } from "vitest";
import { seeded } from "../../bench/mistakes.js";
import { guessGrid, readCells } from "../../web/app/solve/scan/grid.ts";
import { photoOfFace } from "./pictures.js";

test.each([4, 5, 6, 7])("a face of size %i is found among clutter, and read", (size) => {
  const random = seeded(size);
  for (const isStickerless of [false, true]) {
    const { picture, stickers } = photoOfFace(size, random, { isStickerless });
    const read = readCells(picture, guessGrid(picture, size), size).flat();
    const errors = stickers.flat().map((part, i) => Math.abs(part - read[i]));
    expect(Math.max(...errors)).toBeLessThan(20);
  }
});

test("an overexposed sticker is told by the tint of its rim, not by its neighbors", () => {
  const [size, cell] = [4, 20];
  const side = size * cell;
  const rims = [
    [200, 200, 200],
    [200, 200, 140],
    [220, 30, 30],
  ];
  const data = Array.from({ length: side * side }, (_, i) => {
    const [x, y] = [i % side, Math.floor(i / side)];
    const isRim = [x % cell, y % cell].some((offset) => offset < 3 || offset >= cell - 3);
    return [...(isRim ? rims[Math.floor(x / cell) % 3] : [250, 250, 250]), 255];
  }).flat();
  const [white, yellow, besideRed] = readCells(
    { data, width: side, height: side },
    { x: 0, y: 0, side },
    size,
  );
  expect([white, besideRed]).toEqual(Array(2).fill([250, 250, 250]));
  expect(yellow).toEqual([250, 250, expect.toSatisfy((blue) => blue < 240)]);
});
