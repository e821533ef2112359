import { faceOrder } from "../../state/painting.ts";
import { centeredGrid, type Grid, guessGrid } from "./grid.ts";

/** A picture of one face, and where the face is in it. */
export interface Shot {
  picture: ImageData;
  grid: Grid;
}

function pixelsOf(
  source: CanvasImageSource,
  width: number,
  height: number,
  shorterSide: number,
): ImageData {
  const scale = Math.min(
    shorterSide / Math.min(width, height),
    (3 * shorterSide) / Math.max(width, height),
  );
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser cannot read pictures.");
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

export function shotOfVideo(video: HTMLVideoElement): Shot {
  const picture = pixelsOf(video, video.videoWidth, video.videoHeight, 480);
  return { picture, grid: centeredGrid(picture.width, picture.height) };
}

/** Rejects if the file is no picture that this browser can open. */
export async function shotOfFile(file: File, size: number): Promise<Shot> {
  const image = await createImageBitmap(file);
  const [picture, small] = [
    pixelsOf(image, image.width, image.height, 480),
    pixelsOf(image, image.width, image.height, 120),
  ];
  image.close();
  const { x, y, side } = guessGrid(small, size);
  const scale = picture.width / small.width;
  return { picture, grid: { x: x * scale, y: y * scale, side: side * scale } };
}

/** Files named like "cube-U.jpg" say which face they show. Others follow in order, from `step` on. */
export function facesOfFiles(files: readonly File[], step: number): [face: number, file: File][] {
  const named = files.map((file): [number, File] => [
    "URFDLB".indexOf(/(?:^|[-_ ])([URFDLB])\.\w+$/i.exec(file.name)?.[1]?.toUpperCase() ?? "?"),
    file,
  ]);
  if (named.every(([face]) => face >= 0)) return named;
  return files
    .toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    .slice(0, 6)
    .map((file, i) => [faceOrder[((files.length >= 6 ? 0 : step) + i) % 6] ?? 0, file]);
}
