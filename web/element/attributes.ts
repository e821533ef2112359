import type { Dialect } from "../engine/types.ts";
import type { View } from "../picture/scene.ts";
import type { KeyLayout } from "./keyboard.ts";

const textDefaults = {
  alg: "",
  setup: "",
  state: "",
  dialect: "standard",
  top: "",
  right: "",
  anchor: "start",
  view: "3d",
  colors: "",
  marks: "none",
  mask: "",
  keys: "letters",
};
const numberDefaults = { size: 3, speed: 1 };
export const switchNames = ["controls", "interactive", "orbit", "autoplay", "loop"];

const mirroredNames = [
  ...Object.keys(textDefaults),
  ...Object.keys(numberDefaults),
  ...switchNames,
];
/** The property `index` is not among the mirrors, because it follows playback. */
export const attributeNames = [...mirroredNames, "index"];

// On a server there is no HTMLElement, and importing this file must still work.
const Base = (typeof HTMLElement === "undefined" ? Object : HTMLElement) as typeof HTMLElement;

/** The element's attributes, each mirrored by a property. */
export class ReflectedAttributes extends Base {
  /** From 2 to 7. With a `state` it follows from that. */
  declare size: number;
  /** The moves to play. */
  declare alg: string;
  /** Moves made before the start. */
  declare setup: string;
  /** The stickers before `setup`, in any format. */
  declare state: string;
  declare dialect: Dialect;
  /** The color on top. */
  declare top: string;
  /** The color on the right. */
  declare right: string;
  /** With "end", `alg` ends where it would have started. */
  declare anchor: "start" | "end";
  declare view: View;
  /** "colorblind", or six CSS colors for white, red, green, yellow, orange and blue. */
  declare colors: string;
  declare marks: "none" | "letters" | "shapes";
  /** What stays bright: cross, F2L, OLL, PLL, or pieces such as "UF URF". */
  declare mask: string;
  declare keys: KeyLayout;
  /** A multiplier. */
  declare speed: number;
  declare controls: boolean;
  /** Layers turn by drag and by key. */
  declare interactive: boolean;
  /** A touch beside the cube orbits instead of scrolling. */
  declare orbit: boolean;
  declare autoplay: boolean;
  declare loop: boolean;

  static {
    for (const name of mirroredNames) {
      const isSwitch = switchNames.includes(name);
      const fallback: unknown = Reflect.get({ ...textDefaults, ...numberDefaults }, name);
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        enumerable: true,
        get(this: HTMLElement) {
          const text = this.getAttribute(name);
          if (isSwitch) return text !== null;
          return text === null ? fallback : typeof fallback === "number" ? Number(text) : text;
        },
        set(this: HTMLElement, value: string | number | boolean | null | undefined) {
          if (isSwitch) this.toggleAttribute(name, Boolean(value));
          else if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, String(value));
        },
      });
    }
  }

  /** Properties that were set before the element was defined hide ours, until they are set again. */
  protected adoptEarlyProperties(others: readonly string[]): void {
    for (const name of [...attributeNames, ...others].filter((each) => Object.hasOwn(this, each))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }
}
