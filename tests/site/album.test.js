import { createStore, set } from "idb-keyval";
import { expect, test, vi } from "vitest";
import { createAlbum } from "../../web/app/scan/album.ts";
import { isConvex, perspectiveOf, turnedCorners } from "../../web/app/scan/outline.ts";
import { Steadiness } from "../../web/app/scan/steadiness.ts";
import sample from "../samples/photo-grids.json";
import { Browser } from "./browser.js";

// Node has no ImageData, and a Map survives being stored as well.
vi.hoisted(() => (globalThis.ImageData = Map));

const [square, slanted] = [sample["3 2"], sample["3 1"]];

test("grids of both versions open, and are kept through a change", async () => {
  const browser = new Browser();
  const picture = new Map([["pixels", 1]]);
  for (const [key, grid] of Object.entries(sample)) {
    await set(key, { version: 1, data: picture }, createStore("quarterturn.photos", "records"));
    await set(key, grid, createStore("quarterturn.photo-grids", "records"));
  }
  const opened = async () => {
    const site = await browser.openTab();
    const album = site.store(createAlbum);
    await album.loading;
    expect(site.notices.shown.value).toEqual([]);
    return album;
  };
  const album = await opened();
  expect(square).toEqual({ version: 1, data: { x: 160, y: 80, side: 300 } });
  const corners = [
    { x: 160, y: 80 },
    { x: 460, y: 80 },
    { x: 460, y: 380 },
    { x: 160, y: 380 },
  ];
  expect(album.shotsOf(3).slice(1, 3)).toEqual([
    { picture, ...slanted.data },
    { picture, corners },
  ]);

  album.put(3, 2, { ...album.shotsOf(3)[2], corners: turnedCorners(corners, 1) });
  expect((await opened()).shotsOf(3)[2].corners[0]).toEqual(corners[3]);
});

test("a face in perspective has its corners, and its middle where the diagonals cross", () => {
  const corners = [
    { x: 10, y: 0 },
    { x: 30, y: 0 },
    { x: 50, y: 40 },
    { x: -10, y: 40 },
  ];
  const seenAt = perspectiveOf(corners);
  const near = ({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
  expect([seenAt(0, 0), seenAt(1, 0), seenAt(1, 1), seenAt(0, 1)]).toEqual(corners.map(near));
  expect(seenAt(0.5, 0.5)).toEqual(near({ x: 20, y: 10 }));
  expect([corners, corners.toReversed(), corners.with(0, { x: 30, y: 30 })].map(isConvex)).toEqual([
    true,
    false,
    false,
  ]);
});

test("a face is steady once it has kept its place and its colors for a while", async () => {
  const face = (shift, channels = "a") => ({
    size: 3,
    channels,
    corners: slanted.data.corners.map(({ x, y }) => ({ x: x + shift, y })),
  });
  const firstSteady = async (frames) => {
    const steadiness = new Steadiness(async (a, b) => a.channels === b.channels);
    for (const [i, frame] of frames.entries()) if (await steadiness.add(frame, 200 * i)) return i;
    return undefined;
  };
  const still = Array(4).fill(face(0));
  expect(await firstSteady([face(0), face(3), undefined, face(-2)])).toBe(3);
  expect(await firstSteady([0, 15, 30, 45, 60, 75].map((shift) => face(shift)))).toBe(undefined);
  expect(await firstSteady([face(0, "b"), face(0, "b"), ...still])).toBe(5);
  expect(await firstSteady([face(0), undefined, undefined, undefined, ...still])).toBe(7);
});
