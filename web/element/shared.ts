// What all elements of a page share. Each part is fetched when the first of them needs it.

import type { CubeApi } from "../engine/cube.ts";
import type { Renderer } from "../render/renderer.ts";

let loadApi: () => Promise<CubeApi>;
let api: Promise<CubeApi> | undefined;

export function setApiSource(load: typeof loadApi): void {
  loadApi = load;
}

export function sharedApi(): Promise<CubeApi> {
  return (api ??= loadApi().catch((error: unknown) => {
    api = undefined;
    throw error;
  }));
}

/** Called when pictures should be drawn again, because WebGL came or went. */
export const rendererListeners = new Set<() => void>();

const retryAfterLossMs = 500;
let renderer: Renderer | "unasked" | "loading" | "unavailable" = "unasked";

function setRenderer(next: typeof renderer): void {
  renderer = next;
  for (const listener of rendererListeners) listener();
}

async function startRenderer(): Promise<Renderer | "unavailable"> {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { alpha: true, antialias: true });
  if (!context) return "unavailable";
  const { Renderer } = await import("../render/renderer.ts");
  // Browsers do not always restore a lost context, but they do grant a new one.
  canvas.addEventListener("webglcontextlost", () => {
    setRenderer("unavailable");
    setTimeout(setRenderer, retryAfterLossMs, "unasked");
  });
  return new Renderer(context);
}

export function sharedRenderer(): Renderer | "loading" | "unavailable" {
  if (renderer === "unasked") {
    renderer = "loading";
    startRenderer().then(setRenderer, () => {
      setRenderer("unavailable");
    });
  }
  return renderer;
}
