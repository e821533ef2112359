import { CanvasTexture } from "three";
import { fontFamily } from "../picture/shapes.ts";

const cellSize = 96;

/** One texture with every label that has been asked for. Cell 0 is blank. */
export class Glyphs {
  static readonly columns = 18;
  readonly texture: CanvasTexture;
  readonly #canvas = document.createElement("canvas");
  readonly #cells = new Map<string, number>();

  constructor() {
    // Most pages have no labels, and keep this single pixel.
    this.#canvas.width = this.#canvas.height = 1;
    this.texture = new CanvasTexture(this.#canvas);
    this.texture.flipY = false;
    this.texture.anisotropy = 4;
  }

  /** The cell of each label. There is room for a different one on every sticker of a 7×7×7. */
  cellsOf(labels: readonly string[]): number[] {
    const missing = () => [...new Set(labels)].filter((label) => label && !this.#cells.has(label));
    if (this.#cells.size + missing().length >= Glyphs.columns ** 2) this.#cells.clear();
    for (const label of missing()) this.#add(label);
    return labels.map((label) => this.#cells.get(label) ?? 0);
  }

  #add(label: string): void {
    if (this.#cells.size === 0) {
      this.#canvas.width = this.#canvas.height = Glyphs.columns * cellSize;
      this.texture.dispose();
    }
    const cell = this.#cells.size + 1;
    this.#cells.set(label, cell);
    const context = this.#canvas.getContext("2d");
    if (!context) return;
    context.font = `700 ${cellSize / 2}px ${fontFamily}`;
    context.textAlign = "center";
    const [column, row] = [cell % Glyphs.columns, Math.floor(cell / Glyphs.columns)];
    context.fillText(label, (column + 0.5) * cellSize, (row + 0.675) * cellSize, 0.8 * cellSize);
    this.texture.needsUpdate = true;
  }
}
