// Made-up photos: a cube in a hand before a background, or the background alone.
import { backgrounds } from "./backgrounds.js";
import { Canvas, dice as diceOf, outsideBox, times } from "./canvas.js";
import { anyPose, plus } from "./space.js";

/** @import { Dice, Triple } from "./canvas.js" */
/** @import { Pose } from "./space.js" */

export const kinds = /** @type {const} */ (["black", "white", "stickerless", "solved stickerless"]);
/** @typedef {(typeof kinds)[number]} Kind */

/** @type {Triple[]} White comes first. */
const shades = [
  [225, 222, 215],
  [175, 28, 38],
  [35, 160, 75],
  [220, 208, 50],
  [235, 112, 35],
  [28, 72, 180],
];

/** How a cube is built. Lengths are in inner layers. @param {number} size @param {Kind} kind @param {Dice} dice */
function anyMake(size, kind, { between, chance, below }) {
  const rim = size > 3 && chance(0.7) ? between(1, 1 + (size - 2) / 10) : 1;
  const plain = below(6);
  const colors = Array.from({ length: 6 * size * size }, (_, spot) =>
    kind === "solved stickerless" ? (plain + Math.floor(spot / size ** 2)) % 6 : below(6),
  );
  const hasLogo = size % 2 === 1 && kind !== "solved stickerless" && chance(0.25);
  if (hasLogo) colors[(size * size - 1) / 2] = 0;
  const black = times([1, 1, 1], between(8, 35));
  return {
    size,
    rim,
    colors,
    hasLogo,
    plastic: kind === "black" ? black : kind === "white" ? times([1, 1, 0.97], 215) : undefined,
    seam: between(0.012, 0.03) * Math.sqrt(size / 3),
    seamShade: between(0.15, 0.55),
    margin: between(0.06, 0.13),
    radius: between(0.04, 0.2),
    innerRadius: chance(0.5) ? between(0.2, 0.48) : 0,
    logoInset: between(0.17, 0.3),
    pillow: size > 4 && chance(0.25) ? between(0.05, 0.2) : 0,
    // The top layer is not quite turned home.
    slip: chance(0.3) ? between(-0.15, 0.15) / size : 0,
  };
}
/** @typedef {ReturnType<typeof anyMake>} Make */

/** @param {Make} make @param {number} place From -0.5 to 0.5 across a face. */
function layerAt({ size, rim }, place) {
  const whole = size - 2 + 2 * rim;
  const layer = Math.max(0, Math.min(size - 1, Math.floor((place + 0.5) * whole - rim + 1)));
  const half = (layer === 0 || layer === size - 1 ? rim : 1) / 2;
  const start = layer === 0 ? 0 : layer - 1 + rim;
  const offset = (place + 0.5) * whole - start - half;
  return { layer, half, offset, facesInward: offset < 0 ? layer > 0 : layer < size - 1 };
}

/** @param {Make} make @param {number} face @param {number} right @param {number} down @returns {Triple} */
function surface(make, face, right, down) {
  const { size, seam, margin, plastic } = make;
  const swell = 1 + make.pillow * (right * right + down * down - 0.5);
  const row = layerAt(make, down * swell);
  const column = layerAt(make, right * swell + (row.layer === 0 ? make.slip : 0));
  const spot = (face * size + row.layer) * size + column.layer;
  const color = shades[make.colors[spot] ?? 0] ?? [0, 0, 0];
  const radius = (column.facesInward && row.facesInward && make.innerRadius) || make.radius;
  const depth = -outsideBox(column.offset, row.offset, column.half, row.half, radius);
  if (depth < seam) return times(plastic ?? color, depth < -seam ? 0.12 : make.seamShade);
  if (plastic && depth < margin) return plastic;
  const isInLogo = make.hasLogo && 2 * spot === size * size - 1 && depth > make.logoInset;
  if (isInLogo && Math.sin(31 * column.offset) * Math.sin(19 * row.offset + 1) > 0.2)
    return [30, 50, 140];
  return plastic ? color : times(color, 1 - 0.2 * Math.exp((seam - depth) / 0.025));
}

/** The color that a ray meets, if it meets the cube behind the posed square.
 * @param {Make} make @param {Pose} pose @param {Triple} ray @param {Triple} lights For each axis.
 */
function trace(make, pose, ray, lights) {
  const from = plus(pose.camera, [0, 0, -0.5]);
  const direction = pose.inOwnAxes(ray);
  for (const axis of /** @type {const} */ ([2, 0, 1])) {
    if (Math.abs(from[axis]) <= 0.5) continue;
    const distance = (Math.sign(from[axis]) / 2 - from[axis]) / direction[axis];
    const hit = plus(from, times(direction, distance));
    const [right = 0, down = 0] = [hit[(axis + 1) % 3], hit[(axis + 2) % 3]];
    if (Math.abs(right) <= 0.5 && Math.abs(down) <= 0.5)
      return times(surface(make, 2 - axis, right, down), lights[axis]);
  }
  return undefined;
}

/** Where the rays pass through a pixel. */
const subpixels = [0, 1, 2, 3].map((i) => ({ x: (i + 0.5) / 4, y: (((2 * i + 2) % 5) - 0.5) / 4 }));

/** @param {Canvas} canvas @param {Make} make @param {ReturnType<typeof anyPose>} placing @param {Dice} dice */
function paintCube(canvas, make, { pose, middle, side }, { between, chance }) {
  /** @type {Triple} */
  const lights = [between(0.5, 1.1), between(0.5, 1.1), 1];
  const glare = pose.project(between(-0.5, 0.5), between(-0.5, 0.5));
  const [glareReach, glareCover] = [side * between(0.04, 0.2), chance(0.4) ? between(0.2, 0.8) : 0];
  // The edge of a shadow, or of a window's reflection.
  const edge = { ...pose.project(between(-0.4, 0.4), between(-0.4, 0.4)), angle: between(0, 7) };
  const [softness, edgeCover] = [side * between(0.01, 0.08), chance(0.3) ? between(0.1, 0.4) : 0];
  const edgeColor = times([1, 1, 1], chance(0.6) ? 0 : 200);
  canvas.around(middle, { x: 1.2 * side, y: 1.2 * side }, (x, y) => {
    /** @type {Triple} */
    let sum = [0, 0, 0];
    let hits = 0;
    for (const within of subpixels) {
      const color = trace(make, pose, pose.rayThrough(x + within.x, y + within.y), lights);
      if (!color && hits === 0) return;
      if (color) [sum, hits] = [plus(sum, color), hits + 1];
    }
    canvas.blend(x, y, times(sum, 1 / hits), hits / subpixels.length);
    const away = ((x - glare.x) ** 2 + (y - glare.y) ** 2) / glareReach ** 2;
    canvas.blend(x, y, [255, 255, 255], glareCover * Math.exp(-away));
    const past = (x - edge.x) * Math.cos(edge.angle) + (y - edge.y) * Math.sin(edge.angle);
    canvas.blend(x, y, edgeColor, edgeCover / (1 + Math.exp(-past / softness)));
  });
}

/** Fingertips that reach up to a third of a layer over the face's edge.
 * @param {Canvas} canvas @param {number} size @param {ReturnType<typeof anyPose>} placing @param {Dice} dice
 */
function paintFingers(canvas, size, { pose, side }, { between, below, oneOf }) {
  const skin = times([225, 165, 135], between(0.4, 1));
  for (let left = below(5); left > 0; left--) {
    const [edge, along] = [oneOf([-1, 1]), between(-0.4, 0.4)];
    const tip = pose.project(edge * (0.5 - between(0, 0.33) / size), along);
    const root = pose.project(edge * 1.3, along + between(-0.3, 0.3));
    const thickness = side * between(0.2, 0.3);
    const finger = {
      x: (tip.x + root.x) / 2,
      y: (tip.y + root.y) / 2,
      width: Math.hypot(tip.x - root.x, tip.y - root.y),
      height: thickness,
      angle: Math.atan2(tip.y - root.y, tip.x - root.x),
    };
    canvas.box({ ...finger, radius: thickness / 2, bulge: 0.35 }, skin);
  }
}

/** Dark, ordinary or overexposed. @param {Dice} dice */
const anyExposure = ({ oneOf, between }) =>
  oneOf([between(0.25, 0.5), between(0.6, 1.1), between(0.6, 1.1), between(1.2, 1.7)]);

const webcam = { width: 640, height: 480 };

/** A cube's photo, and where its front face's corners are.
 * @param {number} seed @param {number} size @param {Kind} kind
 */
export function cubeScene(seed, size, kind, frame = webcam) {
  const dice = diceOf(seed);
  const canvas = new Canvas(frame.width, frame.height);
  dice.oneOf([backgrounds.clutter, ...Object.values(backgrounds)])(canvas, dice);
  const placing = anyPose(dice, frame, [0.2, 0.7]);
  paintCube(canvas, anyMake(size, kind, dice), placing, dice);
  paintFingers(canvas, size, placing, dice);
  return { picture: canvas.photograph(dice, anyExposure(dice)), corners: placing.pose.corners };
}

/** @param {number} seed @param {import("./backgrounds.js").Painter} paint */
export function cubelessScene(seed, paint) {
  const dice = diceOf(seed);
  const canvas = new Canvas(webcam.width, webcam.height);
  paint(canvas, dice);
  return canvas.photograph(dice, anyExposure(dice));
}
