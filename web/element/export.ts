// Loaded when a picture is first exported.

import { arrowShapes, sceneShapes } from "../picture/drawing.ts";
import type { Extent, Scene } from "../picture/scene.ts";
import { cssColor, fontFamily, type Shape, textSize } from "../picture/shapes.ts";
import { QuarterturnError } from "../engine/errors.ts";
import { sharedRenderer } from "./shared.ts";

function paint(shape: Shape, context: CanvasRenderingContext2D): void {
  if (shape.fill) context.fillStyle = cssColor(shape.fill);
  if ("text" in shape) {
    context.setTransform(...shape.matrix);
    context.fillText(shape.text, 0, 0.35 * textSize);
    context.resetTransform();
    return;
  }
  const path = new Path2D(shape.path);
  if (shape.fill) context.fill(path);
  if (!shape.stroke) return;
  context.strokeStyle = cssColor(shape.stroke);
  context.lineWidth = shape.width ?? 1;
  context.stroke(path);
}

export async function toPng(scene: Scene, extent: Extent): Promise<Blob> {
  const canvas = Object.assign(document.createElement("canvas"), extent);
  const context = canvas.getContext("2d");
  if (context) {
    const renderer = scene.view === "net" ? "unavailable" : sharedRenderer();
    if (typeof renderer !== "string") renderer.draw(scene, context);
    context.font = `700 ${textSize}px ${fontFamily}`;
    context.textAlign = "center";
    context.lineCap = context.lineJoin = "round";
    for (const shape of (typeof renderer === "string" ? sceneShapes : arrowShapes)(scene, extent))
      paint(shape, context);
  }
  const blob = await new Promise<Blob | null>((resolve) => {
    canvas.toBlob(resolve);
  });
  if (!blob)
    throw new QuarterturnError(
      "out-of-memory",
      "The browser could not make a picture of this size.",
    );
  return blob;
}
