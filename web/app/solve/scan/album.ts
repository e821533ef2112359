// The pictures of the real cube's faces. They stay on this device, until the cube is cleared.

import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Site } from "../../site.ts";
import type { Shot } from "./shots.ts";

const pictureFormat = { name: "photos", schema: v.instance(ImageData) };
/** Apart from the pictures, so that dragging a grid does not write a megabyte each time. */
const gridFormat = {
  name: "photo-grids",
  schema: v.object({ x: v.number(), y: v.number(), side: v.number() }),
};

const faces = [0, 1, 2, 3, 4, 5];
const keyOf = (size: number, face: number) => `${size} ${face}`;

export function createAlbum({ storage }: Site) {
  const [pictures, grids] = [storage.shelf(pictureFormat), storage.shelf(gridFormat)];
  /** A key with no shot has been cleared, which what is still being read must not undo. */
  const shots = signal<ReadonlyMap<string, Shot | undefined>>(new Map());

  void Promise.all([pictures.read(), grids.read()]).then(([knownPictures, knownGrids]) => {
    const stored = [...knownPictures].flatMap(([key, picture]) => {
      const grid = knownGrids.get(key);
      return grid ? [[key, { picture, grid }] as const] : [];
    });
    shots.value = new Map([...stored, ...shots.peek()]);
  });

  function write(changes: readonly (readonly [string, Shot | undefined])[]): void {
    const known = shots.peek();
    const retaken = changes.filter(
      ([key, shot]) => !shot || shot.picture !== known.get(key)?.picture,
    );
    shots.value = new Map([...known, ...changes]);
    if (retaken.length > 0) void pictures.write(retaken.map(([key, shot]) => [key, shot?.picture]));
    void grids.write(changes.map(([key, shot]) => [key, shot?.grid]));
  }

  /** Gives a way to bring the pictures back. */
  function clear(size: number): () => void {
    const cleared = faces.map((face) => keyOf(size, face));
    const before = cleared.map((key) => [key, shots.peek().get(key)] as const);
    write(cleared.map((key) => [key, undefined]));
    return () => write(before);
  }

  return {
    /** In URFDLB order. */
    shotsOf: (size: number) => faces.map((face) => shots.value.get(keyOf(size, face))),
    put: (size: number, face: number, shot: Shot) => write([[keyOf(size, face), shot]]),
    clear,
  };
}
