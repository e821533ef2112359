import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../../ui/use-site.ts";
import { type Grid, readCells } from "./grid.ts";
import type { Shot } from "./shots.ts";

const percent = (share: number) => `${100 * share}%`;

export function placed(
  { x, y, side }: Grid,
  { width, height }: { width: number; height: number },
  size: number,
) {
  return {
    left: percent(x / width),
    top: percent(y / height),
    width: percent(side / width),
    height: percent(side / height),
    "--side": size,
  };
}

export function Frame({
  width,
  height,
  children,
}: {
  width: number;
  height: number;
  children: ComponentChildren;
}) {
  return (
    <div class="frame" style={{ "--ratio": width / height }}>
      {children}
    </div>
  );
}

/** A picture with a grid that can be dragged and resized, by pointer or by key. */
export function ShotFrame({
  shot: { picture, grid },
  size,
  onMove,
}: {
  shot: Shot;
  size: number;
  onMove: (grid: Grid) => void;
}) {
  const t = useText();
  const canvas = useRef<HTMLCanvasElement>(null);
  const press = useRef<{ x: number; y: number; grid: Grid; isResizing: boolean }>(undefined);
  const { width, height } = picture;
  useLayoutEffect(() => canvas.current?.getContext("2d")?.putImageData(picture, 0, 0), [picture]);

  const shift = (from: Grid, dx: number, dy: number, isResizing: boolean) => {
    const side = Math.max(
      30,
      Math.min(width, height, from.side + (isResizing ? (dx + dy) / 2 : 0)),
    );
    const within = (value: number, most: number) => Math.max(0, Math.min(most - side, value));
    onMove({
      side,
      x: within(from.x + (isResizing ? 0 : dx), width),
      y: within(from.y + (isResizing ? 0 : dy), height),
    });
  };

  return (
    <Frame width={width} height={height}>
      <canvas ref={canvas} width={width} height={height} />
      <div
        class="grid movable"
        style={placed(grid, picture, size)}
        role="application"
        tabIndex={0}
        aria-label={t("scan.grid")}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          press.current = {
            x: event.clientX,
            y: event.clientY,
            grid,
            isResizing: event.target !== event.currentTarget,
          };
        }}
        onPointerMove={({ clientX, clientY }) => {
          const scale = width / (canvas.current?.clientWidth ?? width);
          const from = press.current;
          if (from)
            shift(
              from.grid,
              (clientX - from.x) * scale,
              (clientY - from.y) * scale,
              from.isResizing,
            );
        }}
        onLostPointerCapture={() => (press.current = undefined)}
        onKeyDown={(event) => {
          const [dx, dy] =
            { ArrowLeft: [-6, 0], ArrowRight: [6, 0], ArrowUp: [0, -6], ArrowDown: [0, 6] }[
              event.key
            ] ?? [];
          if (dx === undefined || dy === undefined) return;
          event.preventDefault();
          shift(grid, dx, dy, event.shiftKey);
        }}
      >
        {readCells(picture, grid, size).map((rgb) => (
          <span>
            <i style={{ background: `rgb(${rgb.join(" ")})` }} />
          </span>
        ))}
        <b />
      </div>
    </Frame>
  );
}
