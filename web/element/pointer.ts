import type { Move } from "../engine/geometry.ts";
import { type Grip, gripAt } from "../picture/picking.ts";
import { isFlat, layerOf, type Scene, type Viewpoint } from "../picture/scene.ts";
import { cross, faceToward, frameOf, type Point } from "../picture/vector.ts";
import type { Surface } from "./surface.ts";

const tapRadius = 6;
/** How far a finger travels for a quarter turn, in half widths of the cube. */
const travelPerQuarter = 1.6;
/** Added to a released layer's angle before rounding: a third of a quarter turn means to go on. */
const momentum = 0.2;
const degreesAcrossPicture = 200;

export interface PointerTarget {
  scene: () => Scene | undefined;
  isInteractive: () => boolean;
  orbitsByTouch: () => boolean;
  hold: (move: Move) => void;
  release: (amount: number, time: number) => void;
  orbit: (viewpoint: Viewpoint) => void;
  pick: (spot: number) => void;
}

/** Follows a pointer, given how far it is from where it went down. */
interface Gesture {
  move: (shift: Point) => void;
  end?: (isCanceled: boolean, time: number) => void;
}

/** Turns the layer that runs most nearly the way the pointer set off. */
function turning(
  grip: Grip,
  size: number,
  [startX, startY]: Point,
  target: PointerTarget,
): Gesture {
  const { normal, right, down } = frameOf(grip.face);
  const alignment = ([x, y]: Point) => Math.abs(x * startX + y * startY) / Math.hypot(x, y);
  const direction = alignment(grip.shiftOf(right)) > alignment(grip.shiftOf(down)) ? right : down;
  const [unitX, unitY] = grip.shiftOf(direction);
  const face = faceToward(cross(direction, normal));
  const layer = layerOf(grip.piece, face, size);
  let amount = 0;
  return {
    move: ([x, y]) => {
      amount = (x * unitX + y * unitY) / (unitX ** 2 + unitY ** 2) / travelPerQuarter;
      target.hold({ face, first: layer, last: layer, amount });
    },
    end: (isCanceled, time) => {
      const quarters = Math.abs(amount) < 1 ? Math.abs(amount) + momentum : Math.abs(amount);
      target.release(isCanceled ? 0 : Math.sign(amount) * Math.round(quarters), time);
    },
  };
}

function orbiting(
  { longitude, latitude }: Viewpoint,
  surface: Surface,
  target: PointerTarget,
): Gesture {
  const degrees = degreesAcrossPicture / Math.min(surface.extent.width, surface.extent.height);
  return {
    move: ([x, y]) => {
      target.orbit({ longitude: longitude - x * degrees, latitude: latitude + y * degrees });
    },
  };
}

export function listenToPointer(surface: Surface, target: PointerTarget): void {
  const { node } = surface;
  let press:
    { id: number; at: Point; grip: Grip | undefined; gesture?: Gesture | undefined } | undefined;

  const gripUnder = ({ clientX, clientY }: { clientX: number; clientY: number }) => {
    const { left, top, width, height } = node.getBoundingClientRect();
    const { extent } = surface;
    const scene = target.scene();
    return (
      scene &&
      gripAt(scene, extent, [
        ((clientX - left) * extent.width) / width,
        ((clientY - top) * extent.height) / height,
      ])
    );
  };

  // touch-action cannot depend on what lies under the finger, so scrolling is refused here instead.
  node.addEventListener(
    "touchstart",
    (event) => {
      const touch = event.touches[0];
      if (touch && event.cancelable && target.isInteractive() && gripUnder(touch))
        event.preventDefault();
    },
    { passive: false },
  );

  node.addEventListener("pointerdown", (event) => {
    if (press || event.button !== 0) return;
    press = { id: event.pointerId, at: [event.clientX, event.clientY], grip: gripUnder(event) };
    if (event.isTrusted) node.setPointerCapture(event.pointerId);
  });

  node.addEventListener("pointermove", (event) => {
    const scene = target.scene();
    if (press?.id !== event.pointerId || !scene) return;
    const shift: Point = [event.clientX - press.at[0], event.clientY - press.at[1]];
    if (!press.gesture && Math.hypot(...shift) > tapRadius) {
      const mayOrbit =
        !isFlat(scene.view) && (event.pointerType !== "touch" || target.orbitsByTouch());
      if (press.grip && target.isInteractive())
        press.gesture = turning(press.grip, scene.size, shift, target);
      else
        press.gesture = mayOrbit
          ? orbiting(scene.viewpoint, surface, target)
          : { move: () => undefined };
    }
    press.gesture?.move(shift);
  });

  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    node.addEventListener(type, (event) => {
      if (press?.id !== event.pointerId) return;
      const { gesture, grip } = press;
      press = undefined;
      if (gesture) gesture.end?.(type !== "pointerup", event.timeStamp);
      else if (grip && type === "pointerup") target.pick(grip.spot);
    });
  }
}
