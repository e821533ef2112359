import { cssColor, fontFamily, type Shape, textSize } from "../picture/shapes.ts";

/** Draws on a canvas what `toSvg` would write. */
export function paintShapes(shapes: readonly Shape[], context: CanvasRenderingContext2D): void {
  if (shapes.length === 0) return;
  context.font = `700 ${textSize}px ${fontFamily}`;
  context.textAlign = "center";
  context.lineCap = context.lineJoin = "round";
  for (const shape of shapes) paint(shape, context);
}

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
