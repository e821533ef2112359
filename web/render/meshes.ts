import {
  type BufferGeometry,
  GLSL3,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  PlaneGeometry,
  RawShaderMaterial,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import {
  bodyColor,
  cornerRadii,
  highlightColor,
  isLight,
  type Rgb,
  type Scene,
  type Sticker,
  stickerShare,
} from "../picture/scene.ts";
import { frameOf, type Vector } from "../picture/vector.ts";
import { Glyphs } from "./glyphs.ts";
import * as shaders from "./shaders.ts";

const unit = (color: Rgb) => color.map((part) => part / 255);

function instanced(
  shape: BufferGeometry,
  attributes: Record<string, readonly (readonly number[])[]>,
) {
  const geometry = new InstancedBufferGeometry();
  geometry.index = shape.index;
  geometry.attributes = { ...shape.attributes };
  for (const [name, rows] of Object.entries(attributes)) {
    geometry.setAttribute(
      name,
      new InstancedBufferAttribute(new Float32Array(rows.flat()), rows[0]?.length ?? 1),
    );
    geometry.instanceCount = rows.length;
  }
  return geometry;
}

/** Every piece that a turn can bring to light: those of the outer two shells. */
function bodyGeometry(size: number) {
  const steps = Array.from({ length: size }, (_, i) => (2 * i + 1 - size) / size);
  const pieces = steps.flatMap((x) => steps.flatMap((y) => steps.map((z): Vector => [x, y, z])));
  return instanced(new RoundedBoxGeometry(1.995, 1.995, 1.995, size > 4 ? 1 : 3, 0.15), {
    piece: pieces.filter((piece) => piece.some((part) => Math.abs(part) > 1 - 4 / size)),
  });
}

function stickerGeometry({ size, stickers }: Scene) {
  return instanced(new PlaneGeometry(2, 2), {
    piece: stickers.map(({ piece }) => piece),
    right: stickers.map(({ face }) => frameOf(face).right),
    down: stickers.map(({ face }) => frameOf(face).down),
    radii: stickers.map((sticker) => cornerRadii(sticker, size)),
    color: stickers.map(() => [0, 0, 0]),
    extras: stickers.map(() => [0, 0, 0]),
  });
}

/** Two meshes, and so two draw calls, that take the shape of any cube in turn. */
export class CubeMeshes {
  readonly group = new Group();
  readonly #glyphs = new Glyphs();
  readonly #geometries = new Map<number, [body: BufferGeometry, stickers: BufferGeometry]>();
  readonly #uniforms = {
    size: { value: 3 },
    angle: { value: 0 },
    axis: { value: [0, 1, 0] as Vector },
    slab: { value: [0, 0] },
    color: { value: unit(bodyColor) },
    highlight: { value: unit(highlightColor) },
    share: { value: stickerShare },
    glyphs: { value: this.#glyphs.texture },
    glyphColumns: { value: Glyphs.columns },
  };
  readonly #body = this.#addMesh(shaders.body, false);
  readonly #stickers = this.#addMesh(shaders.sticker, true);
  #painted: readonly Sticker[] | undefined;

  show(scene: Scene): void {
    const { size, stickers, turning = { face: 0, first: 0, last: 0, amount: 0 } } = scene;
    const geometries = this.#geometries.get(size) ?? [bodyGeometry(size), stickerGeometry(scene)];
    this.#geometries.set(size, geometries);
    [this.#body.geometry, this.#stickers.geometry] = geometries;
    if (stickers !== this.#painted) this.#paint(stickers);

    this.#uniforms.size.value = size;
    this.#uniforms.axis.value = frameOf(turning.face).normal;
    this.#uniforms.angle.value = (-turning.amount * Math.PI) / 2;
    this.#uniforms.slab.value = [
      1 - (2 * (turning.last + 1)) / size,
      1 - (2 * turning.first) / size,
    ];
  }

  #addMesh(shader: typeof shaders.body, transparent: boolean): Mesh {
    const material = new RawShaderMaterial({
      ...shader,
      transparent,
      uniforms: this.#uniforms,
      glslVersion: GLSL3,
    });
    const mesh = new Mesh(undefined, material);
    mesh.frustumCulled = false;
    this.group.add(mesh);
    return mesh;
  }

  #paint(stickers: readonly Sticker[]): void {
    this.#painted = stickers;
    const cells = this.#glyphs.cellsOf(stickers.map(({ label }) => label));
    const colors = this.#stickers.geometry.getAttribute("color");
    const extras = this.#stickers.geometry.getAttribute("extras");
    stickers.forEach(({ color, isHighlighted }, i) => {
      colors.setXYZ(i, color[0] / 255, color[1] / 255, color[2] / 255);
      extras.setXYZ(i, cells[i] ?? 0, isLight(color) ? 0.08 : 1, Number(isHighlighted));
    });
    colors.needsUpdate = extras.needsUpdate = true;
  }
}
